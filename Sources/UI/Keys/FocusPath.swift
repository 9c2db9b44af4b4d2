/// The focused control and the views around it: all that decides which of them a key is for.
package struct FocusPath: Equatable {
  /// A node around the focus that has a say in keys.
  private struct Step: Equatable {
    let id: String
    let keys: [ViewKey]
    let takesCancel: Bool
    let scrolls: Bool
    /// Whether it is the control itself, or its selected row.
    let isOwn: Bool
  }

  private static let scrollingKinds: [Node.Kind] = [
    .list, .table, .scroll, .textEditor, .textViewer, .documentEditor,
  ]
  private static let scrollingKeys: [Key.Code] = [.up, .down, .pageUp, .pageDown, .home, .end]

  /// The id of the focused node, if it is a button.
  package private(set) var button: String?
  package private(set) var isInDialog = false
  package var isTyping = false
  /// Whether the control has opened something that takes the keys first, such as a list of options.
  package var hasPopup = false
  /// The control's own keys, where the front end says what they are.
  package var controlHints: [KeyHint] = []
  /// Innermost first.
  private var steps: [Step] = []

  /// Creates a path from the focused node outward, as far as the dialog that holds it or else the root.
  package init(outward nodes: [Node]) {
    var isFocused = true
    for node in nodes where !isInDialog {
      if isFocused {
        button = node.kind == .button ? node.id : nil
        isTyping = node.kind == .textField || node.kind == .textEditor || node.kind == .documentEditor
        if let row = node.selectedRow { add(row, isOwn: true) }
      }
      add(node, isOwn: exchange(&isFocused, with: false))
      isInDialog = node.kind == .dialog
    }
  }

  /// Creates the path of a view, or of its dialog in front, in which nothing has the focus.
  package init(unfocused scope: Node) {
    isInDialog = scope.kind == .dialog
    guard let node = scope.first(where: { $0.takesCancel && $0.props["disabled"] != true }) else { return }
    steps = [Step(id: node.id, keys: [], takesCancel: true, scrolls: false, isOwn: false)]
  }

  /// Finds a node in a tree. One that has gone, or is behind a dialog, leaves the focus nowhere.
  package init(to id: String?, in root: Node) {
    let scope = root.frontDialog ?? root
    if let nodes = id.flatMap(scope.path) { self.init(outward: nodes) } else { self.init(unfocused: scope) }
  }

  /// The keys of the views around the focus, innermost first, without those that an inner one hides.
  package var viewKeys: [ViewKey] {
    steps.flatMap(\.keys).reduce(into: []) { kept, key in
      if !kept.contains(where: { $0.key == key.key }) { kept.append(key) }
    }
  }

  /// Those of them that the control leaves to their views.
  package var workingKeys: [ViewKey] {
    viewKeys.filter { binding in
      let isControls = controlHints.contains { $0.names(binding.key) }
      guard !(hasPopup && isControls), event(for: binding.key)?.kind == .keyPress else { return false }
      return outranksControl(binding.key) || !isControls && !(isTyping && binding.key.editsText)
    }
  }

  /// The control's keys that no view takes from it, and Escape if that cancels something.
  package var workingHints: [KeyHint] {
    guard !hasPopup else { return controlHints }
    let working = workingKeys
    return (controlHints + (takesCancel ? [KeyHint("esc", "cancel")] : [])).filter { hint in
      !working.contains { hint.names($0.key) }
    }
  }

  package var takesCancel: Bool { steps.contains(where: \.takesCancel) }

  /// Whether a view gets a key before the controls do. A key on the control itself replaces the control's own,
  /// and one that scrolls goes to the innermost that can use it. Letters are always typed.
  package func outranksControl(_ key: Key) -> Bool {
    if key == Key(.escape) { return event(for: key) != nil }
    guard let index = steps.firstIndex(where: { $0.keys.contains { $0.key == key } }) else { return false }
    if steps[index].isOwn { return !isTyping || key.character == nil }
    return Self.scrollingKeys.contains(key.code) && !isTyping && !steps[..<index].contains(where: \.scrolls)
  }

  /// What the innermost view that wants a key is sent.
  package func event(for key: Key) -> Node.Event? {
    for step in steps {
      if let binding = step.keys.first(where: { $0.key == key }) {
        return Node.Event(.keyPress, target: step.id, value: .string(binding.name))
      }
      if step.takesCancel, key == Key(.escape) { return Node.Event(.cancel, target: step.id) }
    }
    return nil
  }

  private mutating func add(_ node: Node, isOwn: Bool) {
    guard node.props["disabled"] != true else { return }
    let keys = node.props["keys"]?.array?.compactMap { $0.object.flatMap(ViewKey.init) } ?? []
    let step = Step(
      id: node.id, keys: keys, takesCancel: node.takesCancel,
      scrolls: Self.scrollingKinds.contains(node.kind) || node.kind == .divider, isOwn: isOwn)
    if !keys.isEmpty || step.takesCancel || step.scrolls { steps.append(step) }
  }
}

extension Node {
  fileprivate var takesCancel: Bool { props["events"]?.array?.contains("cancel") == true }

  package var selectedRow: Node? {
    guard kind == .list || kind == .table, let selection = props["selection"]?.int else { return nil }
    let (position, overflows) = selection.subtractingReportingOverflow(props["start"]?.int ?? 0)
    return !overflows && children.indices.contains(position) ? children[position] : nil
  }

  fileprivate var frontDialog: Node? {
    children.reversed().lazy.compactMap(\.frontDialog).first ?? (kind == .dialog ? self : nil)
  }
}
