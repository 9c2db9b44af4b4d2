/// What was typed for an action, kept until that succeeds.
struct FormDraft {
  let feature: String
  let action: String
  let values: ReferenceValues
  let texts: [String]
}

// A config's action takes its references' values, then its form's answers, then an agreement, and then runs.
extension Viewer {
  func prepare(_ action: ConfigAction, of pane: Pane) {
    let label = pane.label(of: action.declaration)
    stopOpening()
    scope.actions.prepare(.init(action: action, feature: pane.id, viewer: id, isFromPerson: true)) {
      [weak self] outcome in
      guard let self else { return }
      noteChange()
      do throws(FacetError) {
        try begin(outcome.get())
      } catch {
        warn(masking("\(label): \(error)"))
      }
    }
  }

  private func begin(_ prepared: PreparedAction) throws(FacetError) {
    // A question says so itself.
    if prepared.action.question == nil, let doubt = prepared.doubt, exchange(&toldDoubt, with: doubt) != doubt
    {
      moment += 1
      throw FacetError(.notFound, "nothing was done: \(doubt)")
    }
    if prepared.doubt == nil { toldDoubt = nil }
    if prepared.action.inputs.isEmpty { try confirm(prepared, inputs: [:]) } else { askInputs(of: prepared) }
  }

  private func askInputs(of prepared: PreparedAction, failure: String? = nil) {
    let inputs = prepared.action.inputs
    let form = ArgumentForm(
      title: prepared.label, help: prepared.help, fields: inputs.map { ArgumentField($0, of: prepared) }
    ) { [unowned self] answers throws(FacetError) in
      guard let form = overlay as? ArgumentForm else { return }
      draft = FormDraft(
        feature: prepared.feature, action: prepared.action.name, values: prepared.values, texts: form.texts)
      try confirm(prepared, inputs: prepared.resolved(answers))
      if overlay === form { overlay = nil }
    }
    if let kept = draft, kept.isFor(prepared) {
      form.restore(kept.texts, failure: failure)
      draft = nil
    }
    open(form)
    for (index, input) in inputs.enumerated() {
      input.options.map { prepared.loadOptions($0) { [weak form] in form?.offer($0, inField: index) } }
    }
  }

  private func confirm(_ prepared: PreparedAction, inputs: Value.Object) throws(FacetError) {
    guard let text = prepared.question(inputs: inputs) else { return try run(prepared, inputs: inputs) }
    open(
      Question(title: prepared.label, text: masking(text), warning: prepared.doubt.map(masking)) {
        [unowned self] isAgreed in
        guard isAgreed else { return }
        do throws(FacetError) { try run(prepared, inputs: inputs) } catch {
          warn("\(prepared.label): \(error)")
        }
      })
  }

  private func run(_ prepared: PreparedAction, inputs: Value.Object) throws(FacetError) {
    var arguments = inputs
    if prepared.action.question != nil { arguments[ConfigAction.confirmation] = true }
    let completion = EventTask.Completion()
    let job = try recordingOutcome(
      .send(feature: prepared.feature, action: prepared.action.name, arguments: arguments)
    ) {
      () throws(FacetError) in try prepared.run(inputs: inputs, completion: completion)
    }
    board.dismiss { $0.kind == .warning && $0.text.contains(": nothing was done") }
    if let job, prepared.action.showsOutput { showOutput(of: job) }
    guard !prepared.action.inputs.isEmpty else { return }
    completion.task.whenSettled(
      later { [inputCount] in
        $0.settleDraft(of: prepared, failure: completion.task.failure, since: inputCount)
      })
  }

  /// A failed action gives its form back: at once if its person has waited for it, and else when they next start it.
  private func settleDraft(of prepared: PreparedAction, failure: FacetError?, since count: Int) {
    guard draft?.isFor(prepared) == true else { return }
    guard let failure, failure.code != .cancelled else {
      draft = nil
      return
    }
    guard overlay == nil, inputCount == count else { return }
    board.dismiss { $0.kind == .warning && $0.text == "\(prepared.label): \(failure)" }
    askInputs(of: prepared, failure: failure.message)
    moment += 1
  }
}

extension FormDraft {
  fileprivate func isFor(_ prepared: PreparedAction) -> Bool {
    (feature, action, values) == (prepared.feature, prepared.action.name, prepared.values)
      && texts.count == prepared.action.inputs.count
  }
}
