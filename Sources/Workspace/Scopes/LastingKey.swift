/// The name by which an instance that a client opens is known from one run to the next.
package struct LastingKey: Sendable {
  private static let byteLimit = 256

  package let text: String

  /// Creates one that no other instance has had.
  package init() { text = UUID().uuidString.lowercased() }

  package init(_ text: String) throws(FacetError) {
    guard (1...Self.byteLimit).contains(text.utf8.count), !text.utf8.contains(where: { $0 < 0x20 }) else {
      throw FacetError(.invalid, "a key must have 1 to \(Self.byteLimit) bytes, and no control character")
    }
    self.text = text
  }

  /// No id of a config's feature has a slash. Storage used to follow ids such as `weather-1`, and so those name it.
  func storageName(plugin: String) -> String {
    let serial = text.hasPrefix(plugin + "-") ? text.utf8.dropFirst(plugin.utf8.count + 1) : nil
    let isOldID = serial.map { !$0.isEmpty && $0.allSatisfy { $0 >= 0x30 && $0 <= 0x39 } } ?? false
    return isOldID ? text : "\(plugin)/\(text)"
  }
}
