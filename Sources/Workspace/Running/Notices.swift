/// What a workspace has to tell its viewers. Any thread may add to it.
final class Notices: Sendable {
  /// With no scope, it is for every viewer.
  typealias Warning = (text: String, scope: ScopeID?)

  private struct Pending {
    var changed: [FeatureInstance.Key] = []
    var warnings: [Warning] = []
    /// A mistake in a view would otherwise be reported on every frame.
    var reported: Set<String> = []
  }

  static let warningLimit = 100

  let trace: Trace
  private let pending = Locked(Pending())
  private let onChange: @Sendable () -> Void

  init(trace: Trace, onChange: @escaping @Sendable () -> Void) {
    self.trace = trace
    self.onChange = onChange
  }

  var isEmpty: Bool { pending.withLock { $0.changed.isEmpty && $0.warnings.isEmpty } }

  func warn(_ message: String, in scope: ScopeID? = nil) {
    trace.log("warning: \(message)")
    let message = trace.secrets.masking(message)
    pending.withLock { $0.warnings = $0.warnings.suffix(Self.warningLimit - 1) + [(message, scope)] }
    onChange()
  }

  func warnOnce(_ message: String) {
    let isNew = pending.withLock {
      $0.reported.count < Self.warningLimit && $0.reported.insert(message).inserted
    }
    if isNew { warn(message) }
  }

  func noteChange(of feature: FeatureInstance.Key) {
    pending.withLock { $0.changed.append(feature) }
    onChange()
  }

  func take() -> (changed: [FeatureInstance.Key], warnings: [Warning]) {
    pending.withLock { (exchange(&$0.changed, with: []), exchange(&$0.warnings, with: [])) }
  }
}
