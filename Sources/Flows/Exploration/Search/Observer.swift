import FacetScreen

/// What a run came across after its trail.
struct Observations: Codable {
  /// For each fact its subject, its value, and the first moment at which it was so. Flat, as that is quick to send.
  var facts: [Int] = []
  /// For each moment, from the end of the trail on: a hash of all that can be known of the run then.
  var positions: [Int] = []
  var screens: [Int] = []
  var scenes: [Int] = []
  /// For each moment but the first, the id of the choice that led to it.
  var choices: [Int] = []
  /// As `feature.action`.
  var actions: [String] = []
  /// The indices of the rules that applied.
  var rules: [Int] = []
  /// The controls that showed, by id.
  var controls: [Int] = []
  var controlNames: [String] = []
  var tappedControls: [Int] = []
  /// How many of its steps the run had no need of.
  var spareSteps = 0
}

/// Turns each moment of a run into facts about its features' own states and their views.
struct Observer {
  private static let shownProps = ["text", "label", "isOn", "selection", "disabled"]

  private(set) var observations = Observations()
  private let stubs: [Scenario.WrittenStub]
  private let focus: StateDigest.Focus
  private let world: ScriptedWorld
  private let actions: ActionLog
  private var facts: Set<Fact> = []
  private var controls: Set<Int> = []
  /// By feature, so that a state is encoded only when it has changed.
  private var states: [String: (running: any FeatureRunner, changes: Int, digest: StateDigest)] = [:]

  init(stubs: [Scenario.WrittenStub], focus: StateDigest.Focus, world: ScriptedWorld, actions: ActionLog) {
    (self.stubs, self.focus, self.world, self.actions) = (stubs, focus, world, actions)
  }

  /// Whether the last step changed anything at all.
  var hasMoved: Bool { Set(observations.positions.suffix(2)).count == 2 }

  mutating func observe(_ driver: FlowDriver, inputs: AvailableInputs, after choice: MoveOption?) {
    let (wait, pending) = (driver.timeToNextDeadline, driver.pendingRequests)
    let screen = Fingerprint().adding(driver.viewerScreen.grid)
    var exact = screen.adding(world.answerCount).adding(wait?.spelled ?? "")
    let nearlyBroken = driver.nearlyBrokenRules
    if let simulated = (driver.stage as? CellStage)?.simulated, !simulated.otherScreens.isEmpty {
      exact = ([simulated.viewerScreen] + simulated.otherScreens).reduce(
        exact.adding(driver.participant.description)
      ) { $0.adding($1.grid) }
    }
    // Asking a named person's feature for its state would start it, which playing the same steps again would not.
    for feature in driver.viewer.features where feature.isStarted || driver.viewer.person.isOwner {
      let digest = digest(of: feature)
      exact = exact.adding(digest.exact.value)
      guard let place = inputs.features.firstIndex(where: { $0 === feature }) else { continue }
      var outline = digest.outline.adding(wait == nil ? 0 : 1).adding(
        place == 0 && inputs.isEditingText ? 1 : 0)
      if driver.participant != .first { outline = outline.adding(driver.participant.description) }
      outline = nearlyBroken.reduce(outline) { $0.adding($1) }
      for (request, wait) in pending.filter({ $0.request.feature == feature.id }).prefix(2) {
        let stub = stubs.firstIndex { $0.pattern.matches(request) }
        // Only a slow answer leaves time for another to overtake it.
        let waiting = Fingerprint().adding(stub ?? -1).adding(request.operation).adding(
          wait > .seconds(1) ? 1 : 0)
        outline = outline.adding(waiting.value)
        note(Fact(field: waiting.adding(feature.id), value: digest.mentions.value))
      }
      note(feature.root, in: Fingerprint().adding(feature.id), outline: &outline)
      note(Fact(subject: Fact.outline, value: outline.value))
    }
    noteLandmarks(inputs)
    let isUsable = driver.exit == nil && driver.viewerScreen.grid.size == driver.flow.size
    let scene = inputs.scene.adding(min(pending.count, 2)).adding(isUsable ? 0 : 1).value
    if isUsable { note(Fact(subject: Fact.scene, value: scene)) }
    observations.scenes.append(scene)
    noteControls(inputs, after: choice)
    if let choice { observations.choices.append(choice.id) }
    observations.screens.append(screen.value)
    observations.positions.append(exact.value)
  }

  private mutating func noteLandmarks(_ inputs: AvailableInputs) {
    for name in actions.takeNew() {
      note(Fact(subject: Fact.action, value: Fingerprint().adding(name).value))
    }
    for site in world.takeSites() { note(Fact(subject: Fact.request, value: site)) }
    let (feature, fields) = (inputs.features.first?.id, inputs.textFields)
    if let edited = fields.first(where: { $0.node.id == inputs.editedNode?.id }) {
      note(Fact(subject: Fact.textField, value: edited.id(in: feature)))
    }
    if inputs.showsForm {
      note(
        Fact(subject: Fact.form, value: fields.reduce(Fingerprint()) { $0.adding($1.id(in: feature)) }.value))
    }
  }

  private mutating func noteControls(_ inputs: AvailableInputs, after choice: MoveOption?) {
    for case (let feature?, let target) in inputs.targets
    where target.takesTaps && (target.label != nil || target.isNamed) {
      guard case let id = target.id(in: feature), controls.insert(id).inserted else { continue }
      observations.controls.append(id)
      observations.controlNames.append(
        "\((target.label ?? target.node.id).shortened(to: 30).quoted) in \(feature)")
    }
    if case .tap(let target, let feature)? = choice {
      observations.tappedControls.append(target.id(in: feature))
    }
  }

  private mutating func digest(of feature: Pane) -> StateDigest {
    let running = feature.running
    let typed = running as? any TypedRunner
    if let last = states[feature.id], last.running === running, last.changes == typed?.changeCount {
      return last.digest
    }
    let digest = StateDigest((try? typed?.ownState ?? running.state) ?? .null, of: feature.id, focus: focus)
    states[feature.id] = (running, typed?.changeCount ?? 0, digest)
    for fact in digest.facts { note(fact) }
    return digest
  }

  /// A component's own state shows only here. Rows are left to the state that they come from.
  private mutating func note(_ node: Node, in feature: Fingerprint, outline: inout Fingerprint) {
    // Free text counts for little, so this is all that shows how much of a form is right.
    if node.props["invalid"] == true { outline = outline.adding(node.id) }
    if node.children.isEmpty || node.kind == .dialog || node.kind == .tabs {
      var value = Fingerprint().adding(node.kind.rawValue)
      for name in Self.shownProps {
        if let prop = node.props[name] { value = value.adding(prop.string ?? prop.json) }
      }
      note(Fact(node: feature.adding(node.id), value: value.value))
    }
    guard node.props["count"] == nil else { return }
    for child in node.children { note(child, in: feature, outline: &outline) }
  }

  private mutating func note(_ fact: Fact) {
    if facts.insert(fact).inserted {
      observations.facts += [fact.subject, fact.value, observations.positions.count]
    }
  }
}

extension TypedRunner {
  fileprivate var changeCount: Int { store.changeCount }

  /// With what the view state hides, where progress towards a bug may well lie.
  fileprivate var ownState: Value {
    get throws(FacetError) { try Value(encoding: store.state) }
  }
}
