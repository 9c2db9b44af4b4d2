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
    let (action, workspace) = (order.action, scope.workspace)
    var given = arguments
    guard action.question == nil || exchange(&given[ConfigAction.confirmation], with: nil) == true else {
      throw FacetError(
        .invalid, "\(action.name.quoted) needs a person's agreement; pass \(ConfigAction.confirmation): true")
    }
    let inputs = try workspace.checkedInputs(given, for: action)
    let completion = EventTask.Completion()
    var hasReturned = false
    prepare(order) { [unowned workspace] outcome in
      do throws(FacetError) {
        let prepared = try outcome.get()
        if let doubt = prepared.doubt {
          throw FacetError(.notFound, "nothing was done: \(doubt); select a row first")
        }
        try prepared.run(inputs: inputs, completion: completion)
      } catch {
        if hasReturned { workspace.warn("\(order.feature): \(action.name.inWords): \(error)") }
        completion.complete(with: .failure(error))()
      }
    }
    hasReturned = true
    if let failure = completion.task.failure { throw failure }
    return completion.task
  }

  private func release(_ number: Int) {
    guard let waiter = waiters.removeValue(forKey: number) else { return }
    waiter.timer.cancel()
    let isUnseen = waiter.order.isFromPerson && waiter.generations != generations(for: waiter.order)
    waiter.completion(conclude(waiter.order, isUnseen: isUnseen))
  }

  private func generations(for order: Order) -> [String: Int] {
    let ids = references(of: order).filter { $0.path.steps.first == .name("row") }.map(\.path.feature)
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
    order.action.references + (place(of: order)?.references ?? [])
  }

  private func values(of order: Order, replacing states: [String: Value] = [:]) -> ReferenceValues {
    let bound = order.action.operand.boundReferences.subtracting(place(of: order)?.references ?? [])
    return scope.links.values(of: references(of: order), bound: bound, replacing: states)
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
    _ = values(of: order)
    return scope.lineage(of: [order.feature]).contains(where: \.isRestartPending)
      || involved(in: order).contains {
        $0.isRestartPending || $0.running.isViewOutdated || $0.running.hasOpenEdit
          || $0.running.cursorStatus.isMoving
      }
  }

  private func conclude(_ order: Order, isUnseen: Bool = false) -> Result<PreparedAction, FacetError> {
    Result { () throws(FacetError) in
      let chosen = try order.row.map { key throws(FacetError) in try state(of: order, selecting: key) }
      let values = values(of: order, replacing: chosen.map { [order.feature: $0] } ?? [:])
      if let absence = isUnsettled(order) ? "values that keep changing" : values.absence {
        throw FacetError(
          .unavailable, scope.workspace.secrets.masking("nothing was done, as it is waiting for \(absence)"))
      }
      let cursors = involved(in: order).filter { chosen == nil || $0.id != order.feature }
      let unseen = isUnseen ? "other rows came after the key was pressed" : nil
      let doubt =
        unseen ?? cursors.lazy.compactMap { self.doubt(about: $0, for: order, values: values) }.first
      return PreparedAction(
        action: order.action, feature: order.feature, scope: scope, viewer: order.viewer,
        values: values.texts, typed: values.typed,
        place: place(of: order), doubt: doubt, instance: scope.instance(order.feature))
    }
  }

  private func state(of order: Order, selecting key: String) throws(FacetError) -> Value {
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
