@_exported import FacetFlows
@_exported import FacetWorkspace
