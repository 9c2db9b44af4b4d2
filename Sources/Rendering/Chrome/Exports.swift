@_exported import FacetScreen
@_exported import FacetWorkspace
