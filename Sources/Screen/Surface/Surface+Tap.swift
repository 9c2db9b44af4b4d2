// Tests and flows name what to press, where a person would point at it.

extension Surface {
  private struct Label {
    let text: String
    let element: ScreenElement
    /// Among the element's `labels`. With none, the text is its `fieldName`.
    let index: Int?
  }

  /// The labels that `tap(label:)` would take now.
  package var tappableLabels: [String] {
    settle()
    var seen: Set<String> = []
    return visibleLabels.filter { obstacle(to: $0.element) == nil && seen.insert($0.text).inserted }.map(
      \.text)
  }

  /// Clicks the first control in view with this label, or else text in a row or in a node that takes clicks,
  /// or else the field of that name.
  package func tap(label: String) throws(FacetError) {
    settle()
    let all = visibleLabels.filter { $0.text == label }
    let shown = all.filter { $0.index != nil }
    let matches = shown.isEmpty ? all : shown
    guard let first = matches.first else {
      throw FacetError(
        .notFound, "nothing to tap is labelled \(label.quoted)\(label.suggestion(from: tappableLabels))")
    }
    let reachable = matches.filter { obstacle(to: $0.element) == nil }
    guard let match = reachable.first(where: \.element.isControl) ?? reachable.first else {
      throw FacetError(.invalid, "\(label.quoted) \(obstacle(to: first.element) ?? "cannot be tapped")")
    }
    tap(match.element, label: match.index)
  }

  /// Clicks a node.
  package func tap(id: String) throws(FacetError) {
    settle()
    let element = try reachableElement(id: id)
    guard element.respondsToTaps else {
      throw FacetError(
        .invalid, "the node \(id.quoted) is a \(element.node.kind.rawValue.printable), which takes no taps")
    }
    tap(element, label: nil)
  }

  private func tap(_ element: ScreenElement, label: Int?) {
    guard element !== popup else {
      setNeedsLayout()
      return send(element.tap(label: label) ?? [])
    }
    let path = focus(along: Array(element.lineage(upTo: scene.scope)))
    let point = element.content.origin
    for case let list as ListElement in path.reversed() where list !== element {
      send(list.select(at: point))
    }
    press(path, at: point, button: .left, count: 1) { $0.tap(label: $0 === element ? label : nil) }
  }

  func reachableElement(id: String) throws(FacetError) -> ScreenElement {
    guard let element = scene.root.children.first?.first(where: { $0.node.id == id }) else {
      var named: [String] = []
      scene.root.visit { if !$0.node.id.isEmpty, !Node.isPosition($0.node.id) { named.append($0.node.id) } }
      throw FacetError(.notFound, "no node has the id \(id.quoted)\(id.suggestion(from: named))")
    }
    if let obstacle = obstacle(to: element) {
      throw FacetError(.invalid, "the node \(id.quoted) \(obstacle)")
    }
    return element
  }

  private func obstacle(to element: ScreenElement) -> String? {
    !element.isEnabled ? "is disabled" : element.isInside(scene.scope) ? nil : "is behind a dialog"
  }

  private var visibleLabels: [Label] {
    var labels: [Label] = []
    for layer in (popup.map { [$0] } ?? []) + [scene.root] + scene.dialogs {
      visitShown(in: layer, clip: rect) { element, _ in
        guard element.respondsToTaps else { return }
        for (index, text) in element.labels.enumerated() where !text.isEmpty {
          labels.append(Label(text: text, element: element, index: index))
        }
        if let name = element.fieldName {
          labels.append(Label(text: name, element: element, index: nil))
        }
      }
    }
    return labels
  }
}

extension Node {
  /// Whether an id was made from a node's place in its view, rather than given by the author.
  package static func isPosition(_ id: String) -> Bool { id.hasPrefix("/") }
}

extension ScreenElement {
  /// The `label` of a field of text, or what a form has beside a select or a toggle. No use of the control changes it.
  var fieldName: String? {
    let name: Value? =
      switch node.kind {
      case .textField, .textEditor: node.props["label"]
      case .dropDownPicker, .toggle:
        lineage.first { $0.node.props["role"] == "field" }?.node.children
          .first { $0.props["role"] == "label" }?.props["text"]
      default: nil
      }
    return name == "" ? nil : name?.string
  }

  var respondsToTaps: Bool {
    isFocusStop
      || lineage.contains {
        $0.box.events.contains(.click) || $0.box.events.contains(.select) && $0 is ListElement
      }
  }
}
