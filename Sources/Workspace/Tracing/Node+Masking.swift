extension Node {
  /// The tree for someone who only looks: with no credential, and nothing of what its secure fields hold, not even
  /// the length. It is `nil` if that changes nothing, so that a subtree keeps the storage by which a patch skips it.
  ///
  /// What it shares with `clean`, a tree that had nothing to mask, is not searched again.
  func masked(by secrets: SecretMask, since clean: Node? = nil) -> Node? {
    var masked = self
    var hasChanged = masked.maskProps(by: secrets)
    if clean?.children.sharesStorage(with: children) == true { return hasChanged ? masked : nil }
    for (index, child) in children.enumerated() {
      var shown = child.masked(
        by: secrets, since: clean.flatMap { index < $0.children.count ? $0.children[index] : nil })
      if case let id = secrets.masking(child.id), !id.hasSameBytes(as: child.id) {
        shown = shown ?? child
        shown?.id = "\(id)/\(index)"
      }
      guard let shown else { continue }
      (masked.children[index], hasChanged) = (shown, true)
    }
    return hasChanged ? masked : nil
  }

  /// Returns whether there was anything to mask.
  private mutating func maskProps(by secrets: SecretMask) -> Bool {
    // Nearly every node has nothing to mask, and that is found without copying it.
    guard props["secure"] == true || Value.object(props).hasCredential(of: secrets) else { return false }
    var shown = Value.object(props).mapTexts(secrets.masking).object ?? [:]
    if props["secure"] == true, props["text"]?.string?.isEmpty == false {
      shown["text"] = .string(.secretMask)
    }
    // These divide or point into the text, and a credential may lie across two of their pieces.
    if shown["text"] != props["text"] {
      for name in ["spans", "selection", "highlights"] { shown[name] = nil }
    }
    if props["secure"] == true { shown["suggestions"] = nil }
    props = shown
    return true
  }
}

extension Value {
  fileprivate func hasCredential(of secrets: SecretMask) -> Bool {
    switch self {
    case .string(let text): !secrets.masking(text).hasSameBytes(as: text)
    case .array(let elements): elements.contains { $0.hasCredential(of: secrets) }
    case .object(let members): members.contains { $0.value.hasCredential(of: secrets) }
    default: false
    }
  }
}
