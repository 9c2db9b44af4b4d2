@_exported import FacetHost
