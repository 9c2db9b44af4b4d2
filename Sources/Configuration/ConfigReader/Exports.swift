@_exported import FacetDefinitions
