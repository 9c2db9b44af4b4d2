/// Keys that work now, and what they do.
public struct KeyHint: Hashable, Sendable {
  /// As a person reads them, such as `ctrl+p` or `↑↓`.
  public let keys: String
  /// What they do, in a word or two.
  public let action: String

  package init(_ keys: String, _ action: String) {
    self.keys = keys
    self.action = action
  }

  /// Whether it is about a key.
  package func names(_ key: Key) -> Bool {
    switch keys {
    case .upDown, "up/down": key == Key(.up) || key == Key(.down)
    case .leftRight, "left/right": key == Key(.left) || key == Key(.right)
    default: keys == key.description
    }
  }

  /// The keys that it is about.
  package var namedKeys: [Key] {
    switch keys {
    case .upDown: [Key(.up), Key(.down)]
    case .leftRight: [Key(.left), Key(.right)]
    default: (try? Key(parsing: keys)).map { [$0] } ?? []
    }
  }

  /// The hint with its arrows spelled out.
  package var inASCII: KeyHint {
    KeyHint(keys == .upDown ? "up/down" : keys == .leftRight ? "left/right" : keys, action)
  }
}

extension String {
  package static var upDown: String { "↑↓" }
  package static var leftRight: String { "←→" }
}
