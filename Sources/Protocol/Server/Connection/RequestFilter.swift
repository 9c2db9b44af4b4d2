import FacetKernel
import FacetWire

/// Sees each of a client's requests when its turn comes, to refuse it, change it or answer it.
package protocol RequestFilter: AnyObject {
  typealias Reply = (Result<Value, FacetError>) -> Void

  /// Returns the params with which to perform it; or `nil`, and then calls `reply` once, on the host's thread.
  func admit(_ method: String, _ params: Params, reply: @escaping Reply) throws(FacetError) -> Params?
}
