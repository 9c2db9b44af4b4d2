/// A run's log lines and, while somebody follows it, each action and request. Any thread may use it.
///
/// Every line is masked here, so whoever receives one may pass it on.
package final class Trace: Tracer {
  package typealias Listener = @Sendable (_ line: String) -> Void

  private struct State {
    var listeners: [Int: Listener] = [:]
    var lastListener = 0
  }

  private static let changeLimit = 8
  private static let valueLength = 200

  package let secrets: SecretMask
  private let state = Locked(State())
  private let writeLog: Listener?
  private let logsActions: Bool

  init(of factory: WorkspaceFactory, secrets: SecretMask) {
    self.secrets = secrets
    writeLog = factory.log
    logsActions = factory.logsActions
  }

  package var isTracing: Bool { logsActions || state.withLock { !$0.listeners.isEmpty } }

  /// Calls `listener` with every line from now on, on the thread that has something to say.
  package func listen(_ listener: @escaping Listener) -> ListenerToken {
    let id = state.withLock { state in
      state.lastListener += 1
      state.listeners[state.lastListener] = listener
      return state.lastListener
    }
    return ListenerToken { [state] in state.withLock { $0.listeners[id] = nil } }
  }

  package func log(_ message: @autoclosure () -> String) {
    if writeLog != nil || isTracing { write(masked(message()), toLog: true) }
  }

  package func log(_ message: () -> String, feature: String) { log("\(feature): \(message())") }

  package func trace(
    _ action: (any Encodable)?, from old: any Encodable, to new: any Encodable, feature: String
  ) {
    let name = action.map { shown(Self.value(of: $0)).spelledAsAction.shortened(to: Self.valueLength) }
    var patch = Patch()
    Self.value(of: new).addChanges(since: Self.value(of: old), to: &patch)
    var changes = patch.operations.prefix(Self.changeLimit).map(describe(change:))
    let rest = patch.operations.count - changes.count
    if rest > 0 { changes.append("and \(rest) more") }
    let result = changes.isEmpty ? "" : " => " + changes.joined(separator: ", ")
    write("\(feature): \(name ?? "rendered")\(result)", toLog: logsActions)
  }

  func willMake(_ call: Call) {
    // Even with nobody listening yet, as what comes back may stay in a state.
    secrets.add(credentialsOf: call)
    guard isTracing else { return log(Self.title(of: call)) }
    write("\(Self.title(of: call)) \(abridged(Self.value(of: call.request)))", toLog: logsActions)
    if !logsActions { writeLog?(Self.title(of: call)) }
  }

  func didAnswer(_ call: Call, with answer: Answer) {
    guard isTracing else { return }
    secrets.add(credentialsOf: answer, to: call)
    let ending = call.sink == nil ? "answered \(abridged((try? answer.value) ?? .null))" : "ended"
    write("\(Self.title(of: call)) \(ending)", toLog: logsActions)
  }

  private func masked(_ text: String) -> String { secrets.masking(text, for: .file) }

  private static func title(of call: Call) -> String {
    "\(call.feature): \(call.capability) \(call.operation)"
  }

  private static func value(of encodable: any Encodable) -> Value {
    do { return try Value(encoding: encodable) } catch { return .string("cannot be encoded: \(error)") }
  }

  /// One operation of a patch, as in `count = 1`, `+items[2] {…}` or `-items[2]`.
  private func describe(change: Value) -> String {
    let path = masked(Self.path(ofPointer: change["path"]?.string ?? ""))
    let name = change["path"]?.string?.split(separator: "/").last ?? ""
    let value = abridged(Self.hiding(change["value"] ?? .null, named: String(name)))
    switch change["op"]?.string {
    case "add": return "+\(path) \(value)"
    case "remove": return "-\(path)"
    case "move": return "\(masked(Self.path(ofPointer: change["from"]?.string ?? ""))) moved to \(path)"
    default: return "\(path) = \(value)"
    }
  }

  private static func path(ofPointer pointer: String) -> String {
    let steps = pointer.split(separator: "/").map { step in
      Int(step) == nil ? "." + step.replacing("~1", with: "/").replacing("~0", with: "~") : "[\(step)]"
    }
    let path = steps.joined()
    return path.first == "." ? String(path.dropFirst()) : "state" + path
  }

  /// Masked first, as cutting could leave half a secret.
  private func abridged(_ value: Value) -> String { shown(value).json.shortened(to: Self.valueLength) }

  /// A state, an action or a request, fit to be written to a file.
  package func shown(_ value: Value) -> Value {
    secrets.maskedEcho(Self.hidingNamedCredentials(in: value)) { _ in .secretMask }
  }

  /// An action or a state may hold one that has been met nowhere else.
  private static func hidingNamedCredentials(in value: Value) -> Value {
    guard let members = value.object else {
      return value.array.map { .array($0.map(hidingNamedCredentials)) } ?? value
    }
    return .object(Value.Object(members.map { ($0.key, hiding($0.value, named: $0.key)) }))
  }

  private static func hiding(_ value: Value, named name: String) -> Value {
    let isCredential = Credentials.isSureName(name) || name == "setCookies"
    return isCredential ? value.mapTexts { $0.isEmpty ? $0 : .secretMask } : hidingNamedCredentials(in: value)
  }

  private func write(_ line: String, toLog: Bool) {
    if toLog { writeLog?(line) }
    for listener in state.withLock({ $0.listeners.values }) { listener(line) }
  }
}
