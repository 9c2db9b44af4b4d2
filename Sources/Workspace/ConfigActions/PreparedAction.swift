/// A config's action whose references have their values. It keeps them while a person fills in its form and
/// agrees to it, so it acts on the row that was named. Only the workspace's thread uses it.
struct PreparedAction {
  let action: ConfigAction
  let feature: String
  let scope: Scope
  let viewer: ViewerID
  let values: [Reference: String]
  /// Those that SQL binds as something other than text.
  let typed: [Reference: Value]
  /// The feature's folder for a command, and its database for SQL.
  let place: TemplatedValue?
  /// Why a row that it would hit may not be the one that its person has in mind.
  let doubt: String?
  /// Its feature, which a reload may replace meanwhile.
  weak var instance: FeatureInstance?

  private var workspace: Workspace { scope.workspace }

  var label: String { "\(scope.instance(feature)?.title ?? feature): \(action.name.inWords)" }

  /// What a person must agree to first, if anything. It has a row's own text, whatever that looks like.
  func question(inputs: Value.Object) -> String? {
    let parts = action.question?.parts.map { part -> Template.Part in
      switch part {
      case .text(let text): .text(workspace.secrets.masking(text))
      case .reference(let reference): action.isSecret(reference) ? .text(.secretMask) : part
      }
    }
    return try? parts.map { try Template($0).render(with: values(with: inputs)) }
  }

  /// The values that tell one of its jobs from another.
  func subject(with values: [Reference: String]) -> String {
    var seen: Set = [""]
    let texts = action.operand.references.filter { !action.isSecret($0) }.compactMap { values[$0] }
    return workspace.secrets.masking(texts.filter { seen.insert($0).inserted }.joined(separator: ", "))
      .shortened(to: 60)
  }

  /// Starts it, with `inputs` that have been checked. Every viewer is told how it ends, and so is `completion`.
  @discardableResult
  func run(inputs: Value.Object, completion: EventTask.Completion = .init()) throws(FacetError) -> Job? {
    var current = instance === scope.instance(feature) ? instance?.entry.action(named: action.name) : nil
    current?.declaration = action.declaration
    guard current == action else {
      throw FacetError(.unavailable, "nothing was done, as the config has changed; start it again")
    }
    let values = values(with: inputs)
    let operand = try action.operand.render(with: values, typed: typed(with: inputs))
    let place = try place?.render(with: values).string
    workspace.trace.log("\(feature): \(action.name)")
    let work: JobModel.Work
    switch action.kind {
    case .run: work = .run(Program.run(try operand.decoded(), directory: place))
    case .exec: work = .exec(HostApp.run(try operand.decoded(), directory: place))
    case .copy: work = .copy(HostApp.copy(operand.string ?? ""))
    case .open: work = .open(HostApp.open(try HostApp.open(operand.string ?? "").checkedURL()))
    case .sql:
      guard let database = operand["database"]?.string ?? place else {
        throw FacetError(.invalid, "\(feature) has no database")
      }
      work = .sql(SQL.execute(try (operand["query"] ?? operand).decoded(), on: database))
    case .send:
      try send(operand, completion: completion)
      return nil
    }
    let used = action.operand.references + (self.place?.references ?? [])
    return try workspace.jobs.start(work, as: self, values: values.filter { used.contains($0.key) }) { job in
      completion.complete(with: conclude(job))()
    }
  }

  /// An input that was left out is empty.
  private func values(with inputs: Value.Object) -> [Reference: String] {
    values.merging(action.inputReferences.map { ($0, $0.text(in: .object(inputs)) ?? "") }) { $1 }
  }

  /// For SQL, an input that was left out is `NULL`.
  private func typed(with inputs: Value.Object) -> [Reference: Value] {
    let given = action.inputReferences.compactMap { reference -> (Reference, Value)? in
      let isLeftOut = reference.text(in: .object(inputs)) == nil
      return (isLeftOut ? Value.null : reference.scalar(in: .object(inputs))).map { (reference, $0) }
    }
    return typed.merging(given) { $1 }
  }

  /// Shows what a job has changed, and tells everyone how it went. A command's last line is its reply.
  private func conclude(_ job: Job) -> Result<Answer?, FacetError> {
    if [.run, .exec, .sql].contains(action.kind) { scope.refresh(feature, from: viewer) }
    if case .failed(let cause) = job.status {
      let error = FacetError(cause.code, workspace.secrets.masking(cause.message))
      workspace.announce(cause.code == .cancelled ? .reply : .warning, "\(job.label): \(error)", of: job)
      return .failure(error)
    }
    guard job.isListed else { return .success(nil) }
    let (result, complaint) = job.output.lastLines
    let done = "\(action.name.inWords): done" + (job.subject.isEmpty ? "" : " (\(job.subject))")
    workspace.announce(.notification, (result ?? complaint).map(workspace.secrets.masking) ?? done, of: job)
    return .success(Answer(result ?? ""))
  }

  private func send(_ operand: Value, completion: EventTask.Completion) throws(FacetError) {
    let (id, name) = (operand["feature"]?.string ?? "", operand["action"]?.string ?? "")
    guard let target = scope.instance(id) else { throw FacetError(.notFound, "\(id.quoted) is not running") }
    var arguments = operand["args"]?.object ?? [:]
    // A reference gives a text, which is read as if it had been typed into the action's form.
    for argument in target.arguments(of: name) ?? []
    where action.operand.slots.contains(where: { $0.place == ["args", argument.name] }) {
      arguments[argument.name] = arguments[argument.name]?.string.map(argument.value)
    }
    let task = try scope.send(name, to: target, arguments: arguments, from: viewer)
    let isAnnounced = target.entry.action(named: name) != nil
    task.whenSettled(
      workspace.queue.callback { [warn = workspace.warn, label] in
        if let failure = task.failure, !isAnnounced { warn("\(label): \(failure)") }
        completion.complete(with: task.failure.map(Result.failure) ?? .success(task.answer))()
      })
  }
}
