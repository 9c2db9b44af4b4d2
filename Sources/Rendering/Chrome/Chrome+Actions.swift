/// A public action of one feature.
struct BoundAction {
  let action: Manifest.Action
  let feature: Pane

  var label: String { "\(feature.title): \(action.name.inWords)" }

  /// Present if it is the config's.
  var configured: ConfigAction? { feature.configAction(named: action.name) }

  /// A process plugin does not say what its actions take.
  var hasUnknownArguments: Bool { feature.isProcessPlugin && configured == nil }

  /// Slow, as it is derived from the action's type.
  var arguments: [Pane.Argument] { feature.arguments(of: action.name) ?? [] }
}

extension Chrome {
  /// Sends an action for its key, and asks for arguments only if it cannot do without. Returns whether it was sent.
  @discardableResult
  func start(_ bound: BoundAction) -> Bool {
    if let action = bound.configured {
      start(action, as: bound)
      return false
    }
    do {
      try send(bound, arguments: [:])
      return true
    } catch {
      if !ask(for: bound.arguments, of: bound) { warn("\(bound.label): \(error)") }
      return false
    }
  }

  /// Shows the action's feature, and sends the action once it has any arguments that it takes.
  func choose(_ bound: BoundAction) {
    reveal(feature: bound.feature.id)
    if bound.configured != nil || !ask(for: bound.arguments, of: bound) { start(bound) }
  }

  func askForJSON(_ bound: BoundAction) {
    reveal(feature: bound.feature.id)
    ask(for: [.init(name: "arguments", form: .map(.any))], of: bound) { typed throws(FacetError) in
      guard let arguments = typed["arguments"]?.object else {
        throw FacetError(.invalid, #"write a JSON object, such as {"name": "value"}"#)
      }
      return arguments
    }
  }

  /// Opens a form if there is anything to ask, and returns whether there was.
  @discardableResult
  private func ask(
    for fields: [Pane.Argument], of bound: BoundAction,
    arguments: @escaping (Value.Object) throws(FacetError) -> Value.Object = { $0 }
  ) -> Bool {
    guard !fields.isEmpty else { return false }
    open(
      ArgumentForm(title: bound.label, help: bound.action.help, fields: fields) {
        [unowned self] typed throws(FacetError) in
        try send(bound, arguments: arguments(typed))
        overlay = nil
      })
    return true
  }

  private func send(_ bound: BoundAction, arguments: Value.Object) throws(FacetError) {
    let task = try bound.feature.send(bound.action.name, arguments: arguments)
    // Waiting for a frame would slow a run of keys to the rate of frames.
    if bound.feature.running.isViewOutdated, isAwaitingView {
      task.whenSettled(later { $0.releaseHeldInputs() })
    }
    guard bound.action.returns != nil else { return }
    task.whenSettled(
      later { chrome in
        guard let reply = try? task.answer?.value else { return }
        chrome.post(.reply, reply.string ?? reply.json)
      })
  }
}
