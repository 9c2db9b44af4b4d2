/// Stands in for a feature that cannot run with the values that its references have now, and says why.
final class IdleRunner: FeatureRunner, FeatureView {
  enum Cause { case waiting, failed }

  let root: Node
  private let reason: String

  init(_ cause: Cause, _ reason: String) {
    self.reason = reason
    let text = reason.prefix(1).uppercased() + String(reason.dropFirst())
    root = Node(
      id: "idle", kind: .text, props: ["text": .string(text), "color": cause == .waiting ? "muted" : "error"])
  }

  var state: Value { [:] }

  func makeView(for viewer: ViewerID) -> any FeatureView { self }

  func send(_ action: String, arguments: Value.Object, from viewer: ViewerID) throws(FacetError) -> EventTask
  {
    throw FacetError(.unavailable, "it is not running: \(reason)")
  }

  func select(_ selection: String, from viewer: ViewerID) throws(FacetError) {
    throw FacetError(.unavailable, "it is not running: \(reason)")
  }

  // A viewer may still have had the view that this replaces.
  func deliver(_ event: Node.Event, reachingFeature: Bool) -> EventTask { .done }

  func snapshot() -> Snapshot? { nil }
  func stop() {}
  func close() {}
}
