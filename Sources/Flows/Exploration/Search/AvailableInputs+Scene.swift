import FacetScreen

extension AvailableInputs {
  /// The enabled controls of the focused feature, or of the form above it.
  var ownTargets: [PointerTarget] {
    targets.filter { $0.target.isEnabled && $0.feature ?? features.first?.id == features.first?.id }.map(
      \.target)
  }

  var textFields: [PointerTarget] { ownTargets.filter(\.node.isTextField) }

  /// One field alone is most likely a filter, unless there is a button to submit it.
  var showsForm: Bool {
    textFields.count { !$0.isInRow } > (ownTargets.contains { $0.node.props["role"] == "primary" } ? 0 : 1)
  }

  /// The situation as a person would tell it: which controls there are, which fields are filled, where a cursor is.
  ///
  /// It is much coarser than a state, so that "filtered, and on the last row" is a place of its own and a rare one.
  var scene: Fingerprint {
    var scene = Fingerprint().adding(features.first?.id ?? "").adding(editedNode == nil ? 0 : 1)
    var seen: Set<String> = []
    for target in ownTargets where !target.isInRow && seen.insert(target.node.id).inserted {
      let props = target.node.props
      scene = scene.adding(target.id(in: nil)).adding(props["isOn"] == true ? 1 : 0)
      if target.node.isTextField {
        scene = scene.adding(props["invalid"] == true ? 1 : 0).adding(props["text"] == "" ? 0 : 1)
      }
      guard let count = props["count"]?.int else {
        scene = scene.adding(props["selection"]?.int ?? -1)
        continue
      }
      let cursor = props["selection"]?.int.map { $0 == 0 ? 0 : $0 == count - 1 ? 2 : 1 }
      scene = scene.adding(min(count, 3)).adding(target.node.isTextField ? 0 : cursor ?? -1)
    }
    return scene
  }
}

extension Node {
  var isTextField: Bool { kind == .textField || kind == .textEditor || kind == .documentEditor }
}
