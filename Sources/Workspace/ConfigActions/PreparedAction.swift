/// A config's action whose references have their values. It keeps them while a person fills in its form and
/// agrees to it, so it acts on the row that was named. Only the workspace's thread uses it.
package struct PreparedAction {
  package let action: ConfigAction
  let feature: String
  let viewer: ViewerID
  let values: [Reference: String]
  let directory: TemplatedValue?
  unowned let workspace: Workspace

  /// The answers to its `ask`, with their defaults. Throws if one does not fit.
  package func checkedInputs(_ given: Value.Object) throws(FacetError) -> Value.Object {
    try workspace.checkedInputs(given, for: action)
  }

  /// What a person must agree to first, if anything. It has a row's own text, whatever that looks like.
  package func question(inputs: Value.Object) -> String? {
    let parts = action.question?.parts.map { part -> Template.Part in
      switch part {
      case .text(let text): .text(workspace.secrets.masking(text))
      case .reference(let reference): action.isSecret(reference) ? .text(.secretMask) : part
      }
    }
    return try? parts.map { try Template($0).render(with: values(with: inputs)) }
  }

  /// Does it, and tells every viewer how that went. `inputs` have been checked.
  package func run(inputs: Value.Object, completion: EventTask.Completion = .init()) {
    let activity = workspace.background.beginActivity("the action \(action.name.quoted)", of: feature)
    workspace.trace.log("\(feature): \(action.name)")
    let finish: Finish = { [self] outcome in
      if case .failure(let error) = outcome, error.code != .cancelled {
        workspace.warn("\(workspace.instance(feature)?.title ?? feature): \(action.name.inWords): \(error)")
      }
      activity?.end()
      completion.complete(
        with: outcome.mapError { FacetError($0.code, workspace.secrets.masking($0.message)) })()
    }
    do {
      try perform(action.operand.render(with: values(with: inputs)), finish: finish)
    } catch {
      finish(.failure(error))
    }
  }

  private typealias Finish = (Result<Answer?, FacetError>) -> Void

  /// An input that was left out is empty.
  private func values(with inputs: Value.Object) -> [Reference: String] {
    values.merging(action.inputReferences.map { ($0, $0.text(in: .object(inputs)) ?? "") }) { $1 }
  }

  private func perform(_ operand: Value, finish: @escaping Finish) throws(FacetError) {
    let requests = ActionRequests(
      world: workspace.makeWorld(forActionsOf: feature), viewer: viewer, name: action.name,
      directory: try directory?.render(with: values).string)
    switch action.kind {
    case .send: try send(operand, finish: finish)
    case .run, .exec:
      let (command, isLent) = (try operand.decoded(as: Program.Command.self), action.kind == .exec)
      workspace.background.run {
        try await isLent ? requests.lendTerminal(to: command) : requests.run(command)
      } completion: {
        refresh()
        finish($0)
      }
    case .copy:
      workspace.background.run(
        { try await requests.make(HostApp.copy(operand.string ?? "")) }, completion: finish)
    case .open:
      let request = HostApp.open(try HostApp.open(operand.string ?? "").checkedURL())
      workspace.background.run({ try await requests.make(request) }, completion: finish)
    }
  }

  private func send(_ operand: Value, finish: @escaping Finish) throws(FacetError) {
    let (id, name) = (operand["feature"]?.string ?? "", operand["action"]?.string ?? "")
    guard let target = workspace.instance(id) else {
      throw FacetError(.notFound, "\(id.quoted) is not running")
    }
    var arguments = operand["args"]?.object ?? [:]
    // A reference gives a text, which is read as if it had been typed into the action's form.
    for argument in target.arguments(of: name) ?? []
    where action.operand.slots.contains(where: { $0.place == ["args", argument.name] }) {
      arguments[argument.name] = arguments[argument.name]?.string.map(argument.value)
    }
    let task = try workspace.send(name, to: target, arguments: arguments, from: viewer)
    task.whenSettled(
      workspace.queue.callback { finish(task.failure.map(Result.failure) ?? .success(task.answer)) })
  }

  /// Shows what a command has changed. A feature that is not running has nothing to refresh.
  private func refresh() {
    guard let instance = workspace.instance(feature), instance.manifest.action(named: "refresh") != nil else {
      return
    }
    _ = try? instance.running.send("refresh", arguments: [:], from: viewer)
  }
}
