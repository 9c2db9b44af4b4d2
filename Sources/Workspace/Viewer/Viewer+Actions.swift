// An action takes its references' values, then its form's answers, then an agreement, and then runs.
extension Viewer {
  /// Does what choosing an action in the palette does: shows its feature, and asks for whatever the action takes.
  public func start(_ action: String, of feature: Pane) throws(FacetError) {
    // A reload may have replaced it since it was offered.
    let feature = try self.feature(feature.id)
    let offered = onlyLooks ? [] : feature.publicActions
    guard let action = offered.first(where: { $0.name == action }) else {
      throw FacetError(
        .notFound,
        "unknown action \(action.quoted) for \(feature.id)\(action.suggestion(from: offered.map(\.name)))")
    }
    reveal(feature.id)
    let arguments =
      feature.configAction(named: action.name) == nil ? feature.arguments(of: action.name) ?? [] : []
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
      if arguments.isEmpty {
        warn("\(pane.label(of: action)): \(error)")
      } else {
        ask(for: arguments, of: action, in: pane)
      }
      return false
    }
  }

  /// For a process plugin, which does not say what its actions take.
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

  // MARK: A config's actions

  private func prepare(_ action: ConfigAction, of pane: Pane) {
    let label = pane.label(of: action.declaration)
    scope.actions.prepare(.init(action: action, feature: pane.id, viewer: id, isFromPerson: true)) {
      [weak self] outcome in
      guard let self else { return }
      noteChange()
      do throws(FacetError) {
        try askInputs(of: outcome.get())
      } catch {
        warn("\(label): \(error)")
      }
    }
  }

  private func askInputs(of prepared: PreparedAction) throws(FacetError) {
    let action = prepared.action
    // A question says so itself.
    if action.question == nil, let doubt = prepared.doubt, exchange(&toldDoubt, with: doubt) != doubt {
      moment += 1
      throw FacetError(.notFound, "nothing was done: \(doubt)")
    }
    if prepared.doubt == nil { toldDoubt = nil }
    guard !action.inputs.isEmpty else { return try confirm(prepared, inputs: [:]) }
    let fields = action.fields.prefix(action.inputs.count).map {
      Pane.Argument(name: $0.name, form: $0.schema)
    }
    open(
      ArgumentForm(
        title: prepared.label, help: action.declaration.help, fields: fields, declared: action.inputs
      ) {
        [unowned self] typed throws(FacetError) in
        let form = overlay
        try confirm(prepared, inputs: workspace.checkedInputs(typed, for: action))
        if overlay === form { overlay = nil }
      })
  }

  private func confirm(_ prepared: PreparedAction, inputs: Value.Object) throws(FacetError) {
    guard let text = prepared.question(inputs: inputs) else { return try run(prepared, inputs: inputs) }
    open(
      Question(title: prepared.label, text: text, warning: prepared.doubt) { [unowned self] isAgreed in
        guard isAgreed else { return }
        do throws(FacetError) { try run(prepared, inputs: inputs) } catch {
          warn("\(prepared.label): \(error)")
        }
      })
  }

  private func run(_ prepared: PreparedAction, inputs: Value.Object) throws(FacetError) {
    var arguments = inputs
    if prepared.action.question != nil { arguments[ConfigAction.confirmation] = true }
    let job = try recordingOutcome(
      .send(feature: prepared.feature, action: prepared.action.name, arguments: arguments)
    ) {
      () throws(FacetError) in try prepared.run(inputs: inputs)
    }
    board.dismiss { $0.kind == .warning && $0.text.contains(": nothing was done") }
    if let job, prepared.action.showsOutput { showOutput(of: job) }
  }
}
