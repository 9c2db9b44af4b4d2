@_exported import FacetWorkspace
