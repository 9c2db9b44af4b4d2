@_exported import FacetBasics
