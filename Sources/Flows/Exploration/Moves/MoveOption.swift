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
  case again(Value)
  case turn(Participant)

  /// Choices of one kind share a weight, and a run may leave out a whole kind.
  enum Kind: Int, CaseIterable {
    case tap, key, send, type, navigate, point, page, resize, advance, restart, leaveDialog, again, turn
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
    case .turn: .turn
    }
  }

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
  /// The controls in a list's rows count as one for each kind, and each button's label.
  func id(in feature: String?) -> Int {
    let name = isInRow ? node.kind.rawValue + (node.kind == .button ? label ?? "" : "") : node.id
    return Fingerprint().adding(feature ?? "").adding(name).adding(option ?? 0).value
  }

  /// Whether its id is one that the author gave.
  var isNamed: Bool { !node.id.isEmpty && !node.id.hasPrefix("/") }
}

extension AvailableInputs {
  /// A label reads best, if it is the only one of its kind and will not change as text is typed.
  func step(tapping target: PointerTarget) -> Value {
    let byID = Value.step("tap", ["id": .string(target.node.id)])
    guard let label = target.label else { return byID }
    let isShared = targets.count { $0.target.label == label } > 1
    let isTyped = target.node.kind == .textField && target.node.props["text"] == .string(label)
    return target.option == nil && (isShared || isTyped) ? byID : .step("tap", .string(label))
  }
}
