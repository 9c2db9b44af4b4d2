import FacetKernel

/// A feature in another program, which applies an action some time after it is sent.
package protocol RemoteFeature: AnyObject {
  /// Whether it has yet to answer or to draw. Its workspace reports a change when that is over.
  var isBusy: Bool { get }

  /// The reply to the last action or event that it answered, or why that failed.
  var outcome: Result<Value?, FacetError> { get }
}
