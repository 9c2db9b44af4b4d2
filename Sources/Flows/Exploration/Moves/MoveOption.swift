import FacetScreen

/// Something that could be done next. Its details, such as the text to type, are settled once it is chosen.
enum MoveOption {
  case tap(PointerTarget, feature: String?)
  case key(Key)
  case send(action: String, to: Pane)
  case type
  /// One of the keys that move about or edit.
  case navigate
  case point(PointerTarget)
  case page(String)
  case resize
  case advance
  case restart
  case leaveDialog
  /// The last few steps, once or many times.
  case again
  case fillForm
  case tryLastRow
  /// A step that an earlier choice has settled.
  case planned
  case turn(Participant)

  /// Choices of one kind share a weight, and a run may leave out a whole kind.
  enum Kind: Int, CaseIterable {
    case tap, key, send, type, navigate, point, page, resize, advance, restart, leaveDialog, again, turn
    case fillForm, planned, tryLastRow
  }

  var kind: Kind {
    switch self {
    case .tap: .tap
    case .key: .key
    case .send: .send
    case .type: .type
    case .navigate: .navigate
    case .point: .point
    case .page: .page
    case .resize: .resize
    case .advance: .advance
    case .restart: .restart
    case .leaveDialog: .leaveDialog
    case .again: .again
    case .fillForm: .fillForm
    case .tryLastRow: .tryLastRow
    case .planned: .planned
    case .turn: .turn
    }
  }

  /// Whether it is one control, key or action, rather than a whole kind of move.
  var isSpecific: Bool { kind == .tap || kind == .key || kind == .send }

  /// The same for the same choice on any screen, so that what came of it can be remembered.
  var id: Int {
    let start = Fingerprint().adding(kind.rawValue)
    switch self {
    case .tap(let target, let feature): return start.adding(target.id(in: feature)).value
    case .key(let key): return start.adding(key.description).value
    case .send(let action, let feature): return start.adding(feature.id).adding(action).value
    default: return start.value
    }
  }
}

extension PointerTarget {
  /// The controls in a list's rows count as one for each kind, and each button's label. So do a table's titles.
  func id(in feature: String?) -> Int {
    let own = Fingerprint().adding(feature ?? "").adding(node.kind.rawValue).adding(
      node.kind == .table ? 0 : option ?? 0)
    guard !isInRow else { return own.adding(node.kind == .button ? label ?? "" : "").value }
    guard !isNamed else { return own.adding(node.id).value }
    // A path holds keys, such as the number that each screen gets when it opens, so only its end is the same each time.
    let path = node.id.utf8.split(separator: UInt8(ascii: "/"))
    let caption = (node.props["label"] ?? node.props["placeholder"])?.string ?? ""
    return own.adding(path.count).adding(path.last.map { String(decoding: $0, as: UTF8.self) } ?? "").adding(
      caption
    ).value
  }

  /// Whether its id is one that the author gave.
  var isNamed: Bool { !node.id.isEmpty && !Node.isPosition(node.id) }
}

extension AvailableInputs {
  /// A label reads best, if it is the only one of its kind and will not change as text is typed.
  func step(tapping target: PointerTarget) -> Value {
    if let name = target.fieldName,
      !targets.contains(where: {
        $0.target.label == name || $0.target.fieldName == name && $0.target.node.id != target.node.id
      })
    {
      return .step("tap", .string(name))
    }
    let byID = Value.step("tap", ["id": .string(target.node.id)])
    guard let label = target.label else { return byID }
    let isShared = targets.count { $0.target.label == label } > 1
    let isTyped = target.node.kind == .textField && target.node.props["text"] == .string(label)
    return target.option == nil && (isShared || isTyped) ? byID : .step("tap", .string(label))
  }
}
