import FacetSystem

/// Writes down who did what, as JSON Lines. Only the workspace's thread uses it.
///
/// The file is opened for each line, so it can be rotated by renaming, and a line outlives `kill -9`.
final class ActionLog {
  /// An action whose start has been written.
  struct Entry {
    fileprivate let fields: Value.Object
    fileprivate let path: String
  }

  private let notices: Notices
  private var count = 0

  init(notices: Notices) { self.notices = notices }

  private var secrets: SecretMask { notices.trace.secrets }

  /// Throws if the line cannot be written, and the action must then not run. Returns `nil` if no log is kept.
  func begin(_ action: String, of feature: String, in scope: Scope, values: @autoclosure () -> Value.Object)
    throws(FacetError) -> Entry?
  {
    let factory = scope.workspace.factory
    do throws(FacetError) {
      guard let path = try factory.locateActionLog(factory.configuration.actionLog) else {
        return nil
      }
      count += 1
      let fields: Value.Object = [
        "person": .string(scope.person.name), "feature": .string(feature), "action": .string(action),
        "values": Value.object(values()).mapTexts(secrets.masking), "job": .string("\(getpid())-\(count)"),
      ]
      let entry = Entry(fields: fields, path: path)
      try write(entry, ["event": "started", "status": .null])
      return entry
    } catch {
      throw FacetError(error.code, "nothing was done: \(error); 'action_log' says where it goes")
    }
  }

  /// `status` is a program's own. Any other failure counts as 1.
  func end(_ entry: Entry?, failure: FacetError?, status: Int? = nil) {
    guard let entry else { return }
    var ending: Value.Object = ["event": "ended", "status": .int(status ?? (failure == nil ? 0 : 1))]
    ending["error"] = failure.map { .string(secrets.masking($0.message)) }
    do { try write(entry, ending) } catch { notices.warn(error.message) }
  }

  private func write(_ entry: Entry, _ event: Value.Object) throws(FacetError) {
    var line: Value.Object = ["time": .string(Date().ISO8601Format(.init(includingFractionalSeconds: true)))]
    for (name, value) in Array(entry.fields) + event { line[name] = value }
    do {
      // A pipe with no reader must not hang the workspace.
      let file = try Descriptor(opening: entry.path, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK, mode: 0o600)
      defer { file.close() }
      try file.write(Value.object(line).json + "\n")
    } catch {
      throw error.failure("cannot write the action log \(entry.path.quoted)")
    }
  }
}
