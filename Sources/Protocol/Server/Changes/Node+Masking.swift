import FacetUI

extension Node {
  /// The tree with nothing of what its secure fields hold, not even its length; or `nil` if it has none.
  var withSecureFieldsMasked: Node? {
    var masked: Node?
    if props["secure"] == true {
      masked = self
      if props["text"]?.string?.isEmpty != true, props["text"] != nil {
        masked?.props["text"] = .string(.secretMask)
      }
      for prop in ["selection", "highlights", "suggestions"] { masked?.props[prop] = nil }
    }
    for (index, child) in children.enumerated() {
      guard let child = child.withSecureFieldsMasked else { continue }
      masked = masked ?? self
      masked?.children[index] = child
    }
    return masked
  }
}
