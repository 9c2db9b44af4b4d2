@_exported import FacetWorkspace
@_exported import FacetYAML
