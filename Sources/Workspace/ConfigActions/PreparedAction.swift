/// A config's action whose references have their values. It keeps them while a person fills in its form and
/// agrees to it, so it acts on the row that was named. Only the workspace's thread uses it.
struct PreparedAction {
  let order: ActionPreparer.Order
  let scope: Scope
  let values: ReferenceValues
  /// The feature's folder for a command, and its database for SQL.
  let place: TemplatedValue?
  /// Why a row that it would hit may not be the one that its person has in mind.
  let doubt: String?
  /// The ids of the marked rows that it acts on, by feature.
  let marks: [String: [String]]
  /// Its feature, which a reload may replace meanwhile.
  weak var instance: FeatureInstance?

  var action: ConfigAction { order.action }
  var feature: String { order.feature }
  var viewer: ViewerID { order.viewer }
  var workspace: Workspace { scope.workspace }
  var label: String { "\(scope.instance(feature)?.title ?? feature): \(action.name.inWords)" }

  /// Starts it, with `inputs` that have been checked. Every viewer is told how it ends, and so is `completion`.
  @discardableResult
  func run(inputs: Value.Object, completion: EventTask.Completion = .init()) throws(FacetError) -> Job? {
    try checkIsStillOffered()
    let values = values(with: inputs)
    let place = try place.map(values.render)?.string
    var operand: Value {
      get throws(FacetError) { try values.render(action.operand) }
    }
    workspace.trace.log("\(feature): \(action.name)")
    let work: JobModel.Work
    switch action.kind {
    case .run: work = .run(Program.run(try operand.decoded(), directory: place))
    case .exec: work = .exec(HostApp.run(try operand.decoded(), directory: place))
    case .copy:
      let lines = action.operand.slots.first?.template.spreading(values.lists, separator: "\n")
      work = .copy(HostApp.copy(try lines.map(values.render) ?? action.operand.value.string ?? ""))
    case .open: work = .open(HostApp.open(try HostApp.open(operand.string ?? "").checkedURL()))
    case .sql:
      let operand = try operand
      guard let database = operand["database"]?.string ?? place else {
        throw FacetError(.invalid, "\(feature) has no database")
      }
      work = .sql(SQL.execute(try (operand["query"] ?? operand).decoded(), on: database))
    case .http:
      let all = try action.operand.repeated(by: "url", over: values.lists).map(values.render)
      work = .http(try all.map(ActionRequest.init))
    case .send:
      try send(operand["args"]?.object ?? [:], inputs: inputs, completion: completion)
      return nil
    case .go:
      try scope.navigator(for: viewer)?.go(to: action.destination ?? "", from: feature)
      completion.complete(with: .success(nil))()
      return nil
    }
    return try workspace.jobs.start(work, as: self, inputs: inputs) { job in
      completion.complete(with: conclude(job))()
    }
  }

  func values(with inputs: Value.Object) -> ReferenceValues {
    values.adding(inputs, as: action.inputReferences)
  }

  /// A reload or a poll may have come while its person filled in a form.
  private func checkIsStillOffered() throws(FacetError) {
    var current = instance === scope.instance(feature) ? instance?.entry.action(named: action.name) : nil
    current?.declaration = action.declaration
    guard current == action, !scope.isClosed, scope.permissions.mayRun(action, of: feature) else {
      throw FacetError(.unavailable, "nothing was done, as the config has changed; start it again")
    }
    // With other values the cursor is on another row, of which `when` says nothing that matters here.
    if order.row == nil, let objection = scope.actions.objection(to: action),
      scope.actions.values(of: order) == values
    {
      throw FacetError(.denied, "nothing was done, as \(objection)")
    }
  }

  /// Shows what a job has changed, and tells everyone how it went. A command's last line is its reply.
  private func conclude(_ job: Job) -> Result<Answer?, FacetError> {
    let tables = action.operand.references.filter { $0.path.isOfRows && !action.isInput($0) }.map(
      \.path.feature)
    if action.kind.isWork || action.kind == .exec { scope.refresh([feature] + tables, from: viewer) }
    if job.isListed { unmark(after: job) }
    if let cause = job.failure {
      let error = FacetError(cause.code, workspace.secrets.masking(cause.message))
      announce(cause.code == .cancelled ? .reply : .warning, "\(job.label): \(error)", job: job)
      return .failure(error)
    }
    guard job.isListed else { return .success(nil) }
    let (result, complaint) = job.output.lastLines
    let done = "\(action.name.inWords): done" + (job.subject.isEmpty ? "" : " (\(job.subject))")
    // A last line tells of only the last row.
    let count =
      action.kind == .run ? action.operand.references.compactMap { values.lists[$0]?.count }.max() ?? 1 : 1
    let said = (result ?? complaint).map {
      count > 1 ? "\(action.name.inWords): done for \(count) rows · \($0)" : $0
    }
    announce(.notification, said ?? done, job: job)
    return .success(Answer(result ?? ""))
  }

  /// Takes away the marks of the rows that it is done with, so that a second try repeats none of them.
  private func unmark(after job: Job) {
    guard !scope.isClosed else { return }
    let address = action.operand.slots.first { $0.place == ["url"] }?.template.listReferences.first?.path
    for (id, rows) in marks {
      let isOneByOne = address?.isOfMarks == true && address?.feature == id
      let done =
        job.failure == nil
        ? rows : isOneByOne ? job.succeededParts.compactMap { rows.dropFirst($0).first } : []
      guard !done.isEmpty else { continue }
      _ = try? scope.instance(id)?.running.send(
        "unmarked", arguments: ["ids": .array(done.map(Value.string))], from: viewer)
    }
  }

  private func announce(_ kind: Notice.Kind, _ text: String, job: Job? = nil) {
    workspace.announce(kind, text, about: action, of: feature, by: scope.person, job: job)
  }

  private func send(_ written: Value.Object, inputs: Value.Object, completion: EventTask.Completion)
    throws(FacetError)
  {
    guard let (id, name) = action.recipient, let target = scope.instance(id) else {
      throw FacetError(.notFound, "\((action.recipient?.feature ?? "").quoted) is not running")
    }
    var arguments = written
    // A reference gives a text, which is read as if it had been typed into the action's form.
    for argument in target.arguments(of: name) ?? []
    where action.operand.slots.contains(where: { $0.place == ["args", argument.name] }) {
      arguments[argument.name] = arguments[argument.name]?.string.map(argument.value)
    }
    let isGuard = action.isGuard(of: feature)
    let task = try scope.logging(action.name, of: feature, values: loggedValues(with: inputs)) {
      () throws(FacetError) in
      try isGuard
        ? scope.sendToPlugin(name, of: target, arguments: arguments, from: viewer)
        : scope.send(name, to: target, arguments: arguments, from: viewer)
    }
    let isAnnounced = !isGuard && target.entry.action(named: name) != nil
    task.whenSettled(
      workspace.queue.callback { [weak workspace, action, feature, label, person = scope.person] in
        if let failure = task.failure, !isAnnounced {
          workspace?.announce(.warning, "\(label): \(failure)", about: action, of: feature, by: person)
        }
        completion.complete(with: task.failure.map(Result.failure) ?? .success(task.answer))()
      })
  }
}

extension Scope {
  /// Whose page an action changes. A script has none of its own, and so changes the first viewer's.
  fileprivate func navigator(for id: ViewerID) -> Viewer? {
    let all = viewers.map(\.object).filter { !$0.onlyLooks }
    return all.first { $0.id == id && $0.isShown } ?? all.last { $0.controls != nil }
      ?? all.first
  }
}
