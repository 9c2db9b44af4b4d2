import FacetKernel

/// The error object of JSON-RPC. Its `data.code` carries the kind of a `FacetError`, in both directions.
package struct RPCError: Error, Hashable, Sendable {
  package enum Code: Int, Sendable {
    case parseError = -32700
    case invalidRequest = -32600
    case methodNotFound = -32601
    case invalidParams = -32602
    case failed = -32000
  }

  package var code: Code
  package var cause: FacetError

  package init(_ code: Code, _ cause: FacetError) {
    self.code = code
    self.cause = cause
  }

  /// The answer to a request that failed: the caller's mistake, unless the cause says otherwise.
  package init(_ cause: FacetError) {
    self.init([.invalid, .notFound, .denied].contains(cause.code) ? .invalidParams : .failed, cause)
  }

  /// Reads a peer's error, however little of the shape it keeps to.
  init(value: Value) {
    code = value["code"]?.int.flatMap(Code.init) ?? .failed
    let kind = value["data"]?["code"]?.string.map(FacetError.Code.init)
    let message = value["message"]?.string ?? value.string ?? value.json
    cause = FacetError(kind ?? (code == .invalidParams ? .invalid : .failed), message)
  }

  var value: Value {
    [
      "code": .int(code.rawValue), "message": .string(cause.message),
      "data": ["code": .string(cause.code.rawValue)],
    ]
  }
}
