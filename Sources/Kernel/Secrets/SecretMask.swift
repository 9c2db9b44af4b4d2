/// Knows a run's secrets, and keeps them out of text. Any thread may use it.
///
/// A *credential*, such as a token, is hidden everywhere. Any other value from the environment, such as `prod`, is
/// hidden only in what is written to a file, since on a screen it would blank out a part of some row's name.
public final class SecretMask: Sendable {
  /// Where a text is going.
  package enum Destination: Sendable {
    case screen
    /// A recording, the log, the trace or the printed config.
    case file
    /// A stub's pattern or a recorded setting, where asterisks do no harm, so even the shortest secret can go.
    case pattern
    /// A recorded node's id, which must stay the same throughout, so what is being typed does not count.
    case identity
  }

  private let known = Locked(KnownSecrets())

  /// Creates a mask that knows no secrets. A running feature's is ``EffectContext/secrets``.
  public init() {}

  /// Creates a mask for a run with these variables.
  package init(environment: [String: String]) { known.withLock { $0.environment = environment } }

  /// The text with asterisks for each credential in it.
  public func masking(_ text: String) -> String { masking(text, for: .screen) }

  package func masking(_ text: String, for destination: Destination) -> String {
    var text = text
    let masked = text.withUTF8 { bytes in known.withLock { $0.masking(bytes, for: destination) } }
    return masked.map { String(decoding: $0, as: UTF8.self) } ?? text
  }

  package func masking(bytes: [UInt8], for destination: Destination) -> [UInt8] {
    bytes.withUnsafeBufferPointer { bytes in known.withLock { $0.masking(bytes, for: destination) } } ?? bytes
  }

  /// While this stays the same, a text that had nothing to mask still has nothing.
  package var revision: Int { known.withLock { $0.revision } }

  /// Whether a secure field has held this on the way to its text.
  package func isStartOfTyped(_ text: String) -> Bool {
    !text.isEmpty && known.withLock { $0.typed.contains { $0.hasPrefix(text) } }
  }

  // MARK: Learning

  /// Keeps an owner's secrets for as long as it has them. Those that it had before are remembered as ``add(_:)`` does.
  package func hold(_ credentials: [String], variables: [String] = [], for owner: String) {
    let secrets = credentials.map(Secret.credential) + variables.map(Secret.variable)
    known.withLock { $0.hold(Set(secrets), for: owner) }
  }

  /// Remembers credentials until many newer ones have come, so that masking costs no more as a run ages.
  package func add(_ credentials: [String]) {
    if !credentials.isEmpty { known.withLock { $0.remember(credentials.map(Secret.credential)) } }
  }

  /// Remembers the variables that a command names. There are many ways to name one, such as `$TOKEN`, `${TOKEN:?}`
  /// and `printenv TOKEN`, so any word that is a variable's name counts.
  package func add(variablesNamedIn command: [String]) {
    let words = command.flatMap { $0.split { !($0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_")) } }
    known.withLock { known in
      for name in words.map(String.init) {
        guard let value = known.environment[name] else { continue }
        let credentials = Credentials.inVariable(name, value)
        known.remember([.variable(value)] + credentials.map(Secret.credential))
      }
    }
  }

  /// Remembers the texts of secure fields. Each replaces what it was typed on from. Returns whether any was new.
  @discardableResult
  package func add(typed texts: [String]) -> Bool { known.withLock { $0.add(typed: texts) } }

  /// Remembers the credentials that a request carries, as its answer may repeat them.
  package func add(credentialsOf call: Call) {
    if let command = call.command {
      add(variablesNamedIn: command)
      add(command.flatMap(Credentials.inText))
    }
    if let program = call.request as? Program ?? (call.request as? Program.Stream)?.program {
      add(program.environment.flatMap(Credentials.inVariable))
    }
    if let request = call.request as? any SQLRequest { add(DatabaseAddress(request.database)?.secrets ?? []) }
    guard let request = call.request as? HTTP else { return }
    let headers = request.headers.filter { Credentials.isLikelyName($0.key) }
    add(
      Credentials.inText(request.url) + headers.flatMap(Credentials.inHeader)
        + (request.body.map(Credentials.inBody) ?? []))
  }

  /// Remembers the credentials that an answer hands out, as a login's does.
  package func add(credentialsOf answer: Answer, to call: Call) {
    guard call.request is HTTP, let response: HTTP.Response = try? answer.typed() else { return }
    let cookies = response.setCookies.compactMap {
      $0.split(separator: ";").first?.split(separator: "=").last
    }
    add(
      (Credentials.inBody(response.body) + cookies.map(String.init)).filter(Credentials.isLongEnoughToGuess))
  }
}

extension String {
  /// What stands in for a secret.
  package static let secretMask = "***"
}
