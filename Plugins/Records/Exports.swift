@_exported import FacetUI
