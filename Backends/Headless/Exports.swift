@_exported import FacetExploration
@_exported import FacetFlows
@_exported import FacetHost
