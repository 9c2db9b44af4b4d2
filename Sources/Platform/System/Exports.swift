@_exported import FacetLibc
