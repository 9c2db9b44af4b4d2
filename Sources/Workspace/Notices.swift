/// What a workspace has to tell its backend and its log. Any thread may add to it.
final class Notices: Sendable {
  private struct Pending {
    var changed: [String] = []
    var warnings: [String] = []
    /// A mistake in a view would otherwise be reported on every frame.
    var reported: Set<String> = []
    var secrets: [String]
  }

  private static let warningLimit = 100

  private let pending: Locked<Pending>
  private let writeLog: (@Sendable (String) -> Void)?
  private let onChange: @Sendable () -> Void

  init(secrets: [String], log: (@Sendable (String) -> Void)?, onChange: @escaping @Sendable () -> Void) {
    pending = Locked(Pending(secrets: secrets))
    writeLog = log
    self.onChange = onChange
  }

  /// Masks these too. Those of an earlier configuration may still be in flight.
  func addSecrets(_ secrets: [String]) {
    pending.withLock { pending in pending.secrets += secrets.filter { !pending.secrets.contains($0) } }
  }

  func log(_ message: @autoclosure () -> String) { writeLog?(masked(message())) }

  func warn(_ message: String) {
    let message = masked(message)
    writeLog?("warning: \(message)")
    pending.withLock { $0.warnings = $0.warnings.suffix(Self.warningLimit - 1) + [message] }
    onChange()
  }

  func warnOnce(_ message: String) {
    let isNew = pending.withLock {
      $0.reported.count < Self.warningLimit && $0.reported.insert(message).inserted
    }
    if isNew { warn(message) }
  }

  func noteChange(of feature: String) {
    pending.withLock { $0.changed.append(feature) }
    onChange()
  }

  func takeChanged() -> [String] { pending.withLock { exchange(&$0.changed, with: []) } }
  func takeWarnings() -> [String] { pending.withLock { exchange(&$0.warnings, with: []) } }

  func masked(_ text: String) -> String { text.masking(pending.withLock { $0.secrets }) }
}
