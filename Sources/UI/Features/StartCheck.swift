/// Has the compiler warn of a `start` that takes its state `inout`, which satisfies no requirement and so never runs.
///
/// Generated code passes a feature's `start` to it. Only such a one fits the deprecated overload.
@_spi(Generated)
public enum StartCheck<Checked: Model> {
  /// Accepts the `start` that a store calls.
  @_disfavoredOverload
  public static func start(_: (Checked) -> (Checked.State) -> Effect<Checked.Action>) {}

  /// Is chosen where the feature has a `start` that only looks like that one.
  @available(
    *, deprecated,
    message:
      "a 'start' that takes its state 'inout' never runs; remove 'inout', and send an action to change it"
  )
  public static func start(_: (Checked) -> (inout Checked.State) -> Effect<Checked.Action>) {}
}
