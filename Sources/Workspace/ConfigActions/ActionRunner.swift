/// Has a config's actions wait until their references can be trusted. Only the workspace's thread uses it.
final class ActionRunner {
  typealias Completion = (Result<PreparedAction, FacetError>) -> Void

  private struct Waiter {
    let action: ConfigAction
    let feature: String
    let viewer: ViewerID
    let completion: Completion
    /// Present once it has had to wait.
    var timer: BackgroundWork.Ticket?
  }

  /// How long an action waits for a restart, and then for the values that the restart has taken away.
  private static let waitLimit = Duration.seconds(10)

  private unowned let workspace: Workspace
  private var waiters: [Int: Waiter] = [:]
  private var count = 0

  init(_ workspace: Workspace) { self.workspace = workspace }

  /// Gives the action's references their values: at once, unless a feature that it involves is to be restarted.
  func prepare(
    _ action: ConfigAction, of feature: String, for viewer: ViewerID, completion: @escaping Completion
  ) {
    // The input before this one may have changed a setting, which nothing has yet looked at.
    workspace.links.update()
    var waiter = Waiter(action: action, feature: feature, viewer: viewer, completion: completion)
    guard isRestartPending(for: waiter) else { return conclude(waiter) }
    count += 1
    waiter.timer = workspace.background.after(Self.waitLimit) { [unowned self, count] in
      waiters.removeValue(forKey: count).map(conclude)
    }
    waiters[count] = waiter
  }

  /// Lets those go on whose restart is over and whose values have come.
  func releaseWaiters() {
    for (number, waiter) in waiters.sorted(by: { $0.key < $1.key })
    where !isRestartPending(for: waiter)
      && workspace.links.values(of: references(of: waiter)).absence == nil
    {
      waiters.removeValue(forKey: number).map(conclude)
    }
  }

  /// Checks a client's arguments, and runs the action once it is prepared.
  func send(_ action: ConfigAction, of feature: String, arguments: Value.Object, from viewer: ViewerID)
    throws(FacetError) -> EventTask
  {
    var given = arguments
    if action.question != nil {
      guard exchange(&given[ConfigAction.confirmation], with: nil) == true else {
        throw FacetError(
          .invalid,
          "\(action.name.quoted) needs a person's agreement; pass \(ConfigAction.confirmation): true")
      }
    }
    let inputs = try workspace.checkedInputs(given, for: action)
    let completion = EventTask.Completion()
    var hasReturned = false
    prepare(action, of: feature, for: viewer) { [unowned workspace] outcome in
      switch outcome {
      case .success(let prepared): prepared.run(inputs: inputs, completion: completion)
      case .failure(let error):
        if hasReturned { workspace.warn("\(feature): \(action.name.inWords): \(error)") }
        completion.complete(with: .failure(error))()
      }
    }
    hasReturned = true
    if let failure = completion.task.failure { throw failure }
    return completion.task
  }

  /// A command also depends on the folder that it runs in.
  private func references(of waiter: Waiter) -> [Reference] {
    waiter.action.references + (directory(of: waiter)?.references ?? [])
  }

  private func directory(of waiter: Waiter) -> TemplatedValue? {
    [.run, .exec].contains(waiter.action.kind) ? workspace.instance(waiter.feature)?.directory : nil
  }

  private func isRestartPending(for waiter: Waiter) -> Bool {
    ([waiter.feature] + waiter.action.references.map(\.path.feature)).contains(
      where: workspace.links.isRestartPending)
  }

  private func conclude(_ waiter: Waiter) {
    waiter.timer?.cancel()
    let values = workspace.links.values(of: references(of: waiter))
    if let absence = isRestartPending(for: waiter) ? "settings that keep changing" : values.absence {
      let reason = workspace.secrets.masking("nothing was done, as it is waiting for \(absence)")
      return waiter.completion(.failure(FacetError(.unavailable, reason)))
    }
    waiter.completion(
      .success(
        PreparedAction(
          action: waiter.action, feature: waiter.feature, viewer: waiter.viewer, values: values.texts,
          directory: directory(of: waiter), workspace: workspace)))
  }
}

extension FeatureInstance {
  /// Where its own commands run, if it has a setting for that.
  fileprivate var directory: TemplatedValue? {
    guard manifest.settings.contains(where: { $0.name == "directory" && $0.type == .path }) else {
      return nil
    }
    let slots = entry.settingSlots.filter { $0.place == ["directory"] }.map {
      TemplatedValue.Slot($0.template, at: [])
    }
    return TemplatedValue(entry.settings["directory"] ?? .null, slots: slots)
  }
}

extension Workspace {
  /// The answers to an action's `ask`, checked as settings are, with their defaults.
  func checkedInputs(_ given: Value.Object, for action: ConfigAction) throws(FacetError) -> Value.Object {
    var form = Manifest(
      id: action.name, name: action.name, implementation: .feature(typeName: ""),
      capabilitiesPosition: action.declaration.position)
    form.settings = action.inputs
    secrets.add(SettingType.object(action.inputs).secrets(in: .object(given)))
    for input in action.inputs
    where input.isRequired && given[input.name]?.string?.allSatisfy(\.isWhitespace) == true {
      throw FacetError(.invalid, "\(input.name.quoted) cannot be empty")
    }
    do {
      return try factory.resolveSettings(form, given)
    } catch {
      throw FacetError(.invalid, secrets.masking(FacetError(error).message))
    }
  }
}
