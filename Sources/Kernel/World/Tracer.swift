/// Hears what features do, for an author who looks inside a run. Any thread may call it.
package protocol Tracer: Sendable {
  /// Whether anybody follows the actions. Describing one is costly, so it is asked first.
  var isTracing: Bool { get }
  /// An action has been applied. `action` is `nil` where only its result is known.
  func trace(_ action: (any Encodable)?, from old: any Encodable, to new: any Encodable, feature: String)
  func log(_ message: () -> String, feature: String)
}
