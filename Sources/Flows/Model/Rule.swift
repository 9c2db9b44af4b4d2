/// One item of a flow's `always`.
package struct Rule {
  let check: Check
  /// If present, the check is made only while this one passes.
  let condition: Check?
  /// Present for `eventually`: the virtual time that the check has in which to pass.
  let patience: Duration?
  /// Present if it is skipped on any other.
  let only: Medium?
  /// Its place under `always`, from 0.
  package let index: Int
  /// As a report gives it.
  package let text: String

  /// The ids of the features whose state it reads.
  var features: [String] { check.features + (condition?.features ?? []) }

  /// Whether hiding a part of the screen could break it, whatever the features do.
  var needsWholeScreen: Bool {
    if case .see(_, isWanted: true) = check { return true }
    if case .see(_, isWanted: false)? = condition { return true }
    return false
  }
}
