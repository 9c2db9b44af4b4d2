@_exported import FacetValues
