/// A key that the focused control uses, and what for.
package struct KeyHint: Hashable, Sendable {
  package let keys: String
  package let action: String

  package init(_ keys: String, _ action: String) {
    self.keys = keys
    self.action = action
  }

  /// Whether it is about a key.
  func names(_ key: Key) -> Bool {
    switch keys {
    case .upDown: key == Key(.up) || key == Key(.down)
    case .leftRight: key == Key(.left) || key == Key(.right)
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
  var inASCII: KeyHint {
    KeyHint(keys == .upDown ? "up/down" : keys == .leftRight ? "left/right" : keys, action)
  }
}

extension String {
  static var upDown: String { "↑↓" }
  static var leftRight: String { "←→" }
}
