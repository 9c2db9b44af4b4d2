extension Viewer {
  /// Does what choosing an action in the palette does: shows its feature, and asks for whatever the action takes.
  public func start(_ action: String, of feature: Pane) throws(FacetError) {
    try start(action, of: feature, isAtRow: false)
  }

  /// Starts an action that was offered at a row, given the id of that row's node, unless the cursor has left it.
  public func start(_ action: String, of feature: Pane, at row: String) throws(FacetError) {
    guard try self.feature(feature.id).root.first(where: { $0.selectedRow?.id == row }) != nil else {
      throw .rowHasGone
    }
    try start(action, of: feature, isAtRow: true)
  }

  private func start(_ action: String, of feature: Pane, isAtRow: Bool) throws(FacetError) {
    // A reload may have replaced it since it was offered.
    let feature = try self.feature(feature.id)
    let offered = feature.publicActions
    guard let action = offered.first(where: { $0.name == action }) else {
      throw FacetError(
        .notFound,
        "unknown action \(action.quoted) for \(feature.id)\(action.suggestion(from: offered.map(\.name)))")
    }
    inputCount += 1
    reveal(feature.id)
    if action.name == "select", listOptions(of: feature) { return }
    // Those that only add to what a key does, such as a column to sort by, are not asked of one who points at a row.
    let asks = feature.configAction(named: action.name) == nil && !isAtRow
    let arguments = asks ? feature.arguments(of: action.name) ?? [] : []
    if arguments.isEmpty { start(action, of: feature) } else { ask(for: arguments, of: action, in: feature) }
  }

  /// Sends an action for its key, and asks for arguments only if it cannot do without. Returns whether it was sent.
  @discardableResult
  func start(_ action: Manifest.Action, of pane: Pane) -> Bool {
    if let configured = pane.configAction(named: action.name) {
      prepare(configured, of: pane)
      return false
    }
    do {
      try send(action, to: pane, arguments: [:])
      return true
    } catch {
      let arguments = pane.arguments(of: action.name) ?? []
      if arguments.isEmpty || error.code != .invalid {
        warn("\(pane.label(of: action)): \(error)")
      } else {
        ask(for: arguments, of: action, in: pane)
      }
      return false
    }
  }

  /// For an action of a process plugin's that does not declare its arguments.
  func askForJSON(of action: Manifest.Action, in pane: Pane) {
    reveal(pane.id)
    ask(for: [.init(name: "arguments", form: .map(.any))], of: action, in: pane) { typed throws(FacetError) in
      guard let arguments = typed["arguments"]?.object else {
        throw FacetError(.invalid, #"write a JSON object, such as {"name": "value"}"#)
      }
      return arguments
    }
  }

  private func ask(
    for fields: [Pane.Argument], of action: Manifest.Action, in pane: Pane,
    arguments: @escaping (Value.Object) throws(FacetError) -> Value.Object = { $0 }
  ) {
    let fields =
      action.arguments?.map { ArgumentField($0, of: action, in: workspace) } ?? fields.map(ArgumentField.init)
    open(
      ArgumentForm(title: pane.label(of: action), help: action.help, fields: fields) {
        [unowned self] typed throws(FacetError) in
        try send(action, to: feature(pane.id), arguments: arguments(typed))
        overlay = nil
      })
  }

  private func send(_ action: Manifest.Action, to pane: Pane, arguments: Value.Object) throws(FacetError) {
    let task = try pane.send(action.name, arguments: arguments)
    guard action.returns != nil else { return }
    task.whenSettled(
      later { viewer in
        guard let reply = try? task.answer?.value else { return }
        viewer.post(.reply, reply.string ?? reply.json)
      })
  }

}
