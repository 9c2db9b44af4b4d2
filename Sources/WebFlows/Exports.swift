@_exported import FacetFlows
