@_exported import FacetEssentials
