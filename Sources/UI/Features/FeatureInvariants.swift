/// A feature with rules that its own state must always keep. Flows and exploration check them at the start and
/// after every step, in a feature and in each of its `children`; a live run never does. The conformance may be
/// declared in a test target.
///
///     extension Cart: FeatureInvariants {
///       func invariants(_ state: State) -> KeyValuePairs<String, Bool> {
///         ["the total is the sum of the prices": state.total == state.items.map(\.price).reduce(0, +)]
///       }
///     }
public protocol FeatureInvariants: Model {
  /// Each rule in words, and whether it holds.
  func invariants(_ state: State) -> KeyValuePairs<String, Bool>
}
