/// What kind of thing failed a flow. Two flows with equal causes fail in the same way.
package enum FailureCause: Codable, Hashable, Sendable {
  /// The step could not be done, as when nothing has the label that it taps.
  case step
  case check
  case stub
  /// The item of `always` with this index.
  case rule(Int)
  case invariant(String)
  case hazard(Hazard)
  /// What a `strict` flow takes for a feature's fault.
  case mistake
  /// The program of this process plugin failed, or sent a name that means nothing.
  case plugin(feature: String)
  case savedState
  case dialog
  /// Work that does not come to rest, or code that does not return.
  case endless
  /// The process ended, in this feature and action if they are known.
  case crash(feature: String?, action: String?)
}
