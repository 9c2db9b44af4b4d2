import FacetUI

extension Node {
  /// Throws unless its kind takes such an event, or it lists it under `events`. A custom kind may take any.
  func checkTakes(_ event: Event.Kind) throws(FacetError) {
    guard let entry = NodeCatalogue.kinds[kind] else { return }
    let names = entry.allEvents.map(\.rawValue) + (props["events"]?.array?.compactMap(\.string) ?? [])
    guard !names.contains(event.rawValue) else { return }
    let advice = event.rawValue.suggestion(from: names)
    throw FacetError(
      .invalid, "the \(kind.rawValue) \(id.quoted) takes no \(event.rawValue.quoted) event\(advice)")
  }

  /// Whether an event only edits text or moves through a list or a range, as a run of keys does.
  func isEdited(by event: Event) -> Bool {
    guard event.kind == .change || event.kind == .select || event.kind == .selectColumn else { return false }
    return first { $0.id == event.target }.map {
      [.textField, .textEditor, .slider, .list, .table].contains($0.kind)
    } ?? false
  }

  /// The tree with the value that an event proposes already in its control. A backend makes each proposal from
  /// the tree as it stands, so keys typed before the program has answered would otherwise be lost.
  func showing(_ event: Event) -> Node {
    var node = self
    guard id == event.target else {
      node.children = children.map { $0.showing(event) }
      return node
    }
    switch (event.kind, kind) {
    case (.change, .textField), (.change, .textEditor): node.props["text"] = event.value
    case (.change, .toggle): node.props["isOn"] = event.value
    case (.change, .slider): node.props["value"] = event.value
    case (.select, _): node.props["selection"] = event.value
    case (.selectColumn, _): node.props["column"] = event.value
    default: break
    }
    return node
  }
}
