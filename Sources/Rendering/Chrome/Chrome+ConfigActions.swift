// A config's action takes its references' values, then its form's answers, then an agreement, and then runs.
extension Chrome {
  func start(_ action: ConfigAction, as bound: BoundAction) {
    bound.feature.prepare(action) { [weak self] outcome in
      self?.hasUndrawnWork = true
      switch outcome {
      case .success(let prepared): self?.askInputs(of: prepared, as: bound)
      case .failure(let error): self?.warn("\(bound.label): \(error)")
      }
    }
  }

  private func askInputs(of prepared: PreparedAction, as bound: BoundAction) {
    let inputs = prepared.action.inputs
    guard !inputs.isEmpty else { return confirm(prepared, inputs: [:], as: bound) }
    let form = ArgumentForm(
      title: bound.label, help: bound.action.help, fields: Array(bound.arguments.prefix(inputs.count)),
      declared: inputs
    ) { [unowned self] typed throws(FacetError) in
      let checked = try prepared.checkedInputs(typed)
      overlay = nil
      confirm(prepared, inputs: checked, as: bound)
    }
    open(form)
  }

  private func confirm(_ prepared: PreparedAction, inputs: Value.Object, as bound: BoundAction) {
    guard let question = prepared.question(inputs: inputs) else { return prepared.run(inputs: inputs) }
    open(
      Confirmation(title: bound.label, question: question) { [unowned self] isAgreed in
        overlay = nil
        if isAgreed { prepared.run(inputs: inputs) }
      })
  }
}
