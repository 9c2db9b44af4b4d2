@_exported import FacetDefinitions
@_exported import FacetYAML
