// State commonly holds a Date, UUID, URL or Data. The rest of Foundation would add 70 MB to a static binary.
#if canImport(FoundationEssentials)
  @_exported import FoundationEssentials
#else
  @_exported import Foundation
#endif
