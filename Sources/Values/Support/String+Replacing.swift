extension String {
  /// Replaces each occurrence of some bytes. `replacing` would miss one that a combining mark follows.
  package func replacingBytes(of old: String, with new: String) -> String {
    String(decoding: Array(utf8).replacing(old.utf8, with: new.utf8), as: UTF8.self)
  }
}
