import FacetWire

/// A run's log lines and, while somebody follows it, each action and request. Any thread may use it.
///
/// Every line is masked here, so whoever receives one may pass it on.
package final class Trace: Tracer {
  package typealias Listener = @Sendable (_ line: String) -> Void

  private struct State {
    var configured: [String]
    /// Has those, and what is learned during the run.
    var mask: SecretMask
    var listeners: [Int: Listener] = [:]
    var lastListener = 0
  }

  private static let changeLimit = 8
  private static let valueLength = 200

  private let state: Locked<State>
  private let writeLog: Listener?
  private let logsActions: Bool

  init(of factory: WorkspaceFactory) {
    let secrets = factory.configuration.secrets
    state = Locked(State(configured: secrets, mask: SecretMask(secrets, environment: factory.environment)))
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

  // MARK: Secrets

  /// Masks these too. Those of an earlier configuration may still be in flight.
  func add(secrets: [String]) {
    state.withLock { state in
      state.configured += secrets.filter { !state.configured.contains($0) }
      state.mask.add(configured: secrets)
    }
  }

  /// Masks what a secure field holds.
  func add(typedSecret text: String) { state.withLock { _ = $0.mask.add(typed: [text]) } }

  /// Hides the configuration's secrets in text for the screen.
  @Sendable package func maskedForScreen(_ text: String) -> String {
    text.masking(state.withLock { $0.configured })
  }

  private func masked(_ text: String) -> String { mask.maskedInMessage(text) }

  // MARK: Lines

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
    // Even with nobody listening yet, as what the program prints may stay in a state.
    if let command = call.command { state.withLock { $0.mask.add(variablesNamedIn: command) } }
    guard isTracing else { return log(Self.title(of: call)) }
    write("\(Self.title(of: call)) \(abridged(Self.value(of: call.request)))", toLog: logsActions)
    if !logsActions { writeLog?(Self.title(of: call)) }
  }

  func didAnswer(_ call: Call, with answer: Answer) {
    guard isTracing else { return }
    let ending = call.sink == nil ? "answered \(abridged((try? answer.value) ?? .null))" : "ended"
    write("\(Self.title(of: call)) \(ending)", toLog: logsActions)
  }

  private var mask: SecretMask { state.withLock { $0.mask } }

  private static func title(of call: Call) -> String {
    "\(call.feature): \(call.capability) \(call.operation)"
  }

  private static func value(of encodable: any Encodable) -> Value {
    do { return try Value(encoding: encodable) } catch { return .string("cannot be encoded: \(error)") }
  }

  /// One operation of a patch, as in `count = 1`, `+items[2] {…}` or `-items[2]`.
  private func describe(change: Value) -> String {
    let path = masked(Self.path(ofPointer: change["path"]?.string ?? ""))
    switch change["op"]?.string {
    case "add": return "+\(path) \(abridged(change["value"] ?? .null))"
    case "remove": return "-\(path)"
    case "move": return "\(masked(Self.path(ofPointer: change["from"]?.string ?? ""))) moved to \(path)"
    default: return "\(path) = \(abridged(change["value"] ?? .null))"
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

  private func shown(_ value: Value) -> Value { mask.maskedInTrace(value) }

  private func write(_ line: String, toLog: Bool) {
    if toLog { writeLog?(line) }
    for listener in state.withLock({ $0.listeners.values }) { listener(line) }
  }
}
