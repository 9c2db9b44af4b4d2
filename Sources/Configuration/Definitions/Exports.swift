@_exported import FacetKernel
@_exported import FacetManifests
