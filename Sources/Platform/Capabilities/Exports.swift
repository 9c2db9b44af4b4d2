@_exported import FacetKernel
