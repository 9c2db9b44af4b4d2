@_exported import FacetManifests
