import FacetKernel

/// A request for tests to answer.
package struct Lookup: Request, Equatable {
  package typealias Response = String
  package static let capability = "directory"
  package static let operation = "lookup"
  package let name: String

  package init(_ name: String) { self.name = name }
}

/// A stream for tests to answer.
package struct Ticker: StreamRequest {
  package typealias Item = Int
  package static let capability = "directory"
  package static let operation = "ticker"

  package init() {}
}
