/// Has a config's actions wait until their references can be trusted. Only the workspace's thread uses it.
final class ActionPreparer {
  typealias Completion = (Result<PreparedAction, FacetError>) -> Void

  /// An action that has been asked for.
  struct Order {
    let action: ConfigAction
    let feature: String
    let viewer: ViewerID
    /// The key of the row to act on, in place of the cursor's.
    var row: String?
    /// Whether a person asked for it, who can have seen only the rows that there were then.
    var isFromPerson = false
  }

  private struct Waiter {
    let order: Order
    let completion: Completion
    let timer: BackgroundWork.Ticket
    /// Of each feature whose row it uses.
    let generations: [String: Int]
  }

  /// How long an action waits for a restart or a filter, and then for the values that those have taken away.
  private static let waitLimit = Duration.seconds(10)

  private unowned let scope: Scope
  private var waiters: [Int: Waiter] = [:]
  private var count = 0

  init(_ scope: Scope) { self.scope = scope }

  /// Whether one of a viewer's actions is waiting. Its later inputs must too, or they could change the values.
  func isWaiting(for viewer: ViewerID) -> Bool { waiters.values.contains { $0.order.viewer == viewer } }

  /// Gives the action's references their values: at once, unless an earlier input has yet to take effect.
  func prepare(_ order: Order, completion: @escaping Completion) {
    guard scope.permissions.mayRun(order.action, of: order.feature) else {
      return completion(.failure(.notAllowed(order.action.name, to: scope.person)))
    }
    for instance in involved(in: order) { scope.need(instance) }
    // The input before this one may have changed a setting, which nothing has yet looked at.
    scope.links.update()
    guard isUnsettled(order) else { return completion(conclude(order)) }
    count += 1
    let timer = scope.workspace.background.after(Self.waitLimit) { [weak self, count] in self?.release(count)
    }
    waiters[count] = Waiter(
      order: order, completion: completion, timer: timer, generations: generations(for: order))
  }

  /// Lets those go on whose features have settled and whose values have come.
  func releaseWaiters() {
    guard !waiters.isEmpty else { return }
    for (number, waiter) in waiters.sorted(by: { $0.key < $1.key })
    where !isUnsettled(waiter.order) && values(of: waiter.order).absence == nil {
      release(number)
    }
  }

  /// Refuses all that wait, as what they name may be about to change.
  func abandonWaiters(because reason: String) {
    for (_, waiter) in exchange(&waiters, with: [:]).sorted(by: { $0.key < $1.key }) {
      waiter.timer.cancel()
      waiter.completion(.failure(FacetError(.unavailable, "nothing was done, as \(reason)")))
    }
  }

  /// Checks a client's arguments, and runs the action once it is prepared.
  func send(_ order: Order, arguments: Value.Object) throws(FacetError) -> EventTask {
    let (action, person) = (order.action, scope.person)
    unowned let workspace = scope.workspace
    guard scope.permissions.mayRun(action, of: order.feature) else {
      throw .notAllowed(action.name, to: person)
    }
    var given = arguments
    guard action.question == nil || exchange(&given[ConfigAction.confirmation], with: nil) == true else {
      throw FacetError(
        .invalid, "\(action.name.quoted) needs a person's agreement; pass \(ConfigAction.confirmation): true")
    }
    let completion = EventTask.Completion()
    var hasReturned = false
    func attempt(_ step: () throws(FacetError) -> Void) {
      do { try step() } catch {
        if hasReturned {
          workspace.announce(
            .warning, "\(order.feature): \(action.name.inWords): \(error)", about: action, of: order.feature,
            by: person)
        }
        completion.complete(with: .failure(error))()
      }
    }
    prepare(order) { outcome in
      attempt { () throws(FacetError) in
        let prepared = try outcome.get()
        if let doubt = prepared.doubt {
          throw FacetError(.notFound, "nothing was done: \(doubt); select a row first")
        }
        prepared.loadAllOptions { options in
          attempt { () throws(FacetError) in
            try prepared.run(inputs: prepared.checked(given, options: options.get()), completion: completion)
          }
        }
      }
    }
    hasReturned = true
    if let failure = completion.task.failure { throw failure }
    return completion.task
  }

  /// Why an action's `when` does not hold now, unless it does. `states` stand in for those of some features.
  func objection(to action: ConfigAction, replacing states: [String: Value] = [:]) -> String? {
    action.condition?.objection(markedFeatures: action.markedFeatures) { path in
      states[path.feature] ?? scope.links.state(of: path.feature, members: Set(path.fieldNames))
    }
  }

  /// The references by which a page follows the rows of one of the features that lead to it.
  func references(ofPage title: String, toRowsOf source: String) -> [Reference] {
    let page = scope.workspace.factory.configuration.shownPages().first { $0.title == title }
    return scope.lineage(of: page?.features ?? []).flatMap { instance in
      instance.entry.settingReferences + (instance.entry.titleTemplate?.references ?? [])
    }
    .filter { $0.path.feature == source && $0.path.isOfRows }
  }

  /// What an action's references stand for now.
  func values(of order: Order, replacing states: [String: Value] = [:]) -> ReferenceValues {
    let (strict, followed) = (place(of: order)?.references ?? [], followedReferences(of: order))
    let needed = order.action.neededReferences + strict + followed
    let nullable = order.action.nullableReferences.union(followed).subtracting(strict)
    return scope.links.values(of: needed, bound: nullable, replacing: states)
  }

  private func release(_ number: Int) {
    guard let waiter = waiters.removeValue(forKey: number) else { return }
    waiter.timer.cancel()
    let isUnseen = waiter.order.isFromPerson && waiter.generations != generations(for: waiter.order)
    waiter.completion(conclude(waiter.order, isUnseen: isUnseen))
  }

  private func generations(for order: Order) -> [String: Int] {
    let ids = references(of: order).filter { $0.path.isOfRows }.map(\.path.feature)
    return Dictionary(ids.compactMap(scope.instance).map { ($0.id, $0.generation) }) { first, _ in first }
  }

  /// A row that has changed, but not in what the action takes from it, is no reason for doubt.
  private func doubt(about cursor: FeatureInstance, for order: Order, values: ReferenceValues) -> String? {
    let status = cursor.running.cursorStatus
    guard let former = status.formerState,
      !involved(in: order).contains(where: { $0.sources.contains(cursor.id) }),
      self.values(of: order, replacing: [cursor.id: former]) == values
    else { return status.doubt }
    return nil
  }

  private func references(of order: Order) -> [Reference] {
    order.action.references + (place(of: order)?.references ?? []) + followedReferences(of: order)
  }

  private func followedReferences(of order: Order) -> [Reference] {
    order.action.destination.map { references(ofPage: $0, toRowsOf: order.feature) } ?? []
  }

  /// The feature's setting that says where the action runs: a command's folder, or a statement's database.
  private func place(of order: Order) -> TemplatedValue? {
    guard let instance = scope.instance(order.feature) else { return nil }
    let setting: Setting? =
      switch order.action.kind {
      case .run, .exec: instance.manifest.settings.first { $0.name == "directory" && $0.type == .path }
      case .sql where order.action.operand.value["database"] == nil: instance.manifest.databaseSetting
      default: nil
      }
    return setting.map { instance.written($0) }
  }

  /// The features that its values come from, and those that they follow.
  private func involved(in order: Order) -> [FeatureInstance] {
    scope.lineage(of: references(of: order).map(\.path.feature))
  }

  private func isUnsettled(_ order: Order) -> Bool {
    // Reading them first has a later change reported.
    _ = (values(of: order), objection(to: order.action))
    return scope.lineage(of: [order.feature]).contains(where: \.isRestartPending)
      || involved(in: order).contains {
        $0.isRestartPending || $0.running.isViewOutdated || $0.running.hasOpenEdit
          || $0.running.cursorStatus.isMoving
      }
  }

  private func conclude(_ order: Order, isUnseen: Bool = false) -> Result<PreparedAction, FacetError> {
    Result { () throws(FacetError) in
      let chosen = try order.row.map { key throws(FacetError) in try state(of: order, selecting: key) }
      let states = chosen.map { [order.feature: $0] } ?? [:]
      let values = values(of: order, replacing: states)
      if let absence = isUnsettled(order) ? "values that keep changing" : values.absence {
        throw FacetError(
          .unavailable, scope.workspace.secrets.masking("nothing was done, as it is waiting for \(absence)"))
      }
      if let objection = objection(to: order.action, replacing: states) {
        throw FacetError(.denied, "nothing was done, as \(objection)")
      }
      let cursors = involved(in: order).filter { chosen == nil || $0.id != order.feature }
      let unseen = isUnseen ? "other rows came after the key was pressed" : nil
      let doubt =
        unseen ?? cursors.lazy.compactMap { self.doubt(about: $0, for: order, values: values) }.first
      let marks = order.action.markedFeatures.filter { states[$0] == nil }.map {
        ($0, scope.instance($0)?.running.cursorStatus.marks ?? [])
      }
      return PreparedAction(
        order: order, scope: scope, values: values, place: place(of: order), doubt: doubt,
        marks: Dictionary(uniqueKeysWithValues: marks),
        instance: scope.instance(order.feature))
    }
  }

  private func state(of order: Order, selecting key: String) throws(FacetError) -> Value {
    guard order.action.kind != .go else {
      throw FacetError(.invalid, "its page follows the cursor; select the row instead")
    }
    if let follower = involved(in: order).first(where: { $0.sources.contains(order.feature) }) {
      throw FacetError(
        .invalid, "it also uses \(follower.id.quoted), which follows the cursor; select the row instead")
    }
    return try scope.instance(order.feature)?.running.state(selecting: key) ?? .null
  }
}

extension FeatureInstance {
  fileprivate func written(_ setting: Setting) -> TemplatedValue {
    let slots = entry.settingSlots.filter { $0.place == [setting.name] }.map {
      TemplatedValue.Slot($0.template, at: [])
    }
    return TemplatedValue(entry.settings[setting.name] ?? .null, slots: slots)
  }
}
