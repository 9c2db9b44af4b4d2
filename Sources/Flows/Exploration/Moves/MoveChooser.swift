import FacetScreen

/// Chooses a run's next step from what is really there.
///
/// Each run has tastes of its own: it leaves out some kinds of move and some controls, and overdoes others. An even
/// mix would rarely fill a list, as it deletes as often as it adds.
struct MoveChooser {
  private static let navigationKeys: [Value] = [
    "enter", "enter", "esc", "esc", "tab", "tab", "shift+tab", "down", "down", "down", "up", "up", "left",
    "right",
    "home", "end", "pagedown", "pageup", "space", "backspace", "delete",
  ]
  private static let waits: [Duration] = [
    .milliseconds(100), .seconds(1), .seconds(5), .seconds(60), .seconds(3_600),
  ]
  /// A dialog is explored for this many steps before a way out of it is asked for.
  private static let stepsInDialog = 5

  private let search: Episode.Search
  private let vocabulary: Vocabulary
  private let reader: FlowPartReader
  private let size: Size
  private let participants: [Participant]
  private var random: SeededGenerator
  private let kindTastes: [Double]
  /// The share of single controls, keys and actions that it leaves out.
  private let shunnedShare: Double
  private let familiar: Set<Int>
  /// The choices that have done nothing in this run.
  private var useless: Set<Int> = []
  /// The latest steps that are worth repeating, oldest first.
  private var recent: [Value] = []
  /// Steps that have been settled already, such as the text for a field that has just been cleared.
  private var queue: [Value] = []
  private var routine: (any Routine)?
  private var dialogAge = 0

  init(_ search: Episode.Search, vocabulary: Vocabulary, reader: FlowPartReader, scenario: Scenario) {
    (self.search, self.vocabulary, self.reader) = (search, vocabulary, reader)
    (size, participants) = (scenario.flow.size ?? .standard, scenario.participants)
    var random = SeededGenerator(seed: search.seed)
    kindTastes = MoveOption.Kind.allCases.map { $0 == .turn ? 1 : random.pick([0.02, 1, 1, 1, 3]) }
    shunnedShare = random.pick([0, 0, 0.3, 0.6])
    self.random = random
    familiar = Set(search.familiar)
    switch search.errand {
    case .sweep(let sweep, let opener): routine = FieldSweep(sweep, opener: opener, vocabulary: vocabulary)
    case .fillForm(let variation): routine = FormFiller(vocabulary: vocabulary, varying: variation)
    case .wait(let trouble): routine = Vigil(during: trouble)
    case nil: break
    }
  }

  var isInRoutine: Bool { routine != nil }

  mutating func noteUseless(_ choice: MoveOption) { if choice.isSpecific { useless.insert(choice.id) } }

  /// `turn` picks among the choices in order, so that the first runs from one place try each of them.
  mutating func next(in driver: FlowDriver, inputs: AvailableInputs, turn: Int?) -> (
    choice: MoveOption, step: Value
  ) {
    dialogAge = driver.viewerScreen.isInDialog ? dialogAge + 1 : 0
    if driver.exit != nil { (queue, routine) = ([], nil) }
    if queue.isEmpty { queue = routine?.nextSteps(in: driver, inputs: inputs, using: &random) ?? [] }
    guard queue.isEmpty else {
      let step = queue.removeFirst()
      let tapped = step["tap"] == nil ? nil : inputs.targets.first { inputs.step(tapping: $0.target) == step }
      return (tapped.map { .tap($0.target, feature: $0.feature) } ?? .planned, step)
    }
    routine = nil
    let choices = choices(in: driver, inputs: inputs)
    let main = choices.prefix { $0.kind != .advance }.count + 1
    let index =
      turn.map { $0 % min(main, choices.count) } ?? random.index(weightedBy: weights(of: choices, in: driver))
    let choice = choices[index ?? 0]
    let step = step(for: choice, in: driver, inputs: inputs)
    if [.tap, .key, .send, .navigate, .type].contains(choice.kind) {
      recent = (recent + [step] + queue).suffix(3)
    }
    return (choice, step)
  }

  /// Those before `advance` are particular to the screen.
  private mutating func choices(in driver: FlowDriver, inputs: AvailableInputs) -> [MoveOption] {
    let viewerScreen = driver.viewerScreen
    guard driver.exit == nil else { return [.restart] }
    let targets = inputs.targets.filter(\.target.isEnabled)
    var choices: [MoveOption] = (inputs.isEditingText ? [.type] : []) + (inputs.showsForm ? [.fillForm] : [])
    if inputs.listOfSeveral != nil { choices.append(.tryLastRow) }
    choices += oneOfEach(targets.filter(\.target.takesTaps).map { .tap($0.target, feature: $0.feature) })
    choices += inputs.keys.map(MoveOption.key)
    let unshown = viewerScreen.viewer.features.filter { feature in
      !viewerScreen.viewer.pages.contains { $0.features.contains(feature.id) }
    }
    for feature in inputs.features + unshown {
      choices += feature.actions.map { .send(action: $0.name, to: feature) }
    }
    choices += [.advance, .navigate, .restart, .resize] + inputs.otherPages.map(MoveOption.page)
    if viewerScreen.usesMouse {
      choices += targets.map(\.target).filter(\.followsPointer).map(MoveOption.point)
    }
    choices += participants.filter { $0 != driver.participant }.map(MoveOption.turn)
    if dialogAge > Self.stepsInDialog { choices.append(.leaveDialog) }
    return choices + (recent.isEmpty ? [] : [.again])
  }

  /// Rows that are alike count as one choice. The last and the first are where indices go wrong.
  private mutating func oneOfEach(_ choices: [MoveOption]) -> [MoveOption] {
    let ids = choices.map(\.id)
    let groups = Dictionary(grouping: choices.indices) { ids[$0] }
    return ids.distinct.compactMap { groups[$0] }.map { alike in
      choices[
        random.pick(
          [alike[0], alike[alike.count - 1], alike[alike.count - 1]]
            + alike.shuffled(using: &random).prefix(3))]
    }
  }

  private func weights(of choices: [MoveOption], in driver: FlowDriver) -> [Double] {
    var counts = [Double](repeating: 0, count: kindTastes.count)
    for choice in choices { counts[choice.kind.rawValue] += 1 }
    return choices.map { choice in
      let (kind, id) = (choice.kind, choice.id)
      let isShunned = kind.rawValue <= MoveOption.Kind.send.rawValue && luck(of: id) < shunnedShare
      let taste = kindTastes[kind.rawValue] * (isShunned ? 0.02 : search.favoured.contains(id) ? 2.5 : 1)
      let novelty = !choice.isSpecific ? 1 : useless.contains(id) ? 0.25 : familiar.contains(id) ? 1 : 4
      return taste * novelty * weight(of: kind, in: driver) / counts[kind.rawValue].squareRoot()
    }
  }

  private func weight(of kind: MoveOption.Kind, in driver: FlowDriver) -> Double {
    switch kind {
    case .type: recent.last?.enteredText == nil ? 9 : 3
    case .tap, .leaveDialog, .key: 5
    case .fillForm: 2
    case .tryLastRow: 3
    case .planned: 0
    case .advance: driver.timeToNextDeadline == nil ? 0.1 : 5
    case .navigate, .turn: 3
    case .send, .again: 2.5
    case .point: 2
    case .page: 1
    // Little can be done on a tiny screen, so it does not last.
    case .resize: driver.viewerScreen.grid.size == size ? 0.5 : 4
    case .restart: 0.5
    }
  }

  /// From 0 to 1, and the same for a choice throughout a run.
  private func luck(of id: Int) -> Double {
    var generator = SeededGenerator(seed: search.seed ^ UInt64(truncatingIfNeeded: id))
    return Double(generator.below(1_000)) / 1_000
  }

  // MARK: Details

  private mutating func step(for choice: MoveOption, in driver: FlowDriver, inputs: AvailableInputs) -> Value
  {
    switch choice {
    case .tap(let target, _):
      // A tap on a field is of use only for what is then typed.
      if target.node.isTextField, random.chance(0.7) {
        let first = editing(target.node, among: inputs, on: driver.viewerScreen.grid)
        queue.insert(first, at: 0)
      }
      return inputs.step(tapping: target)
    case .fillForm, .planned, .tryLastRow:
      routine =
        choice.kind == .tryLastRow
        ? LastRowTrial(vocabulary: vocabulary)
        : FormFiller(vocabulary: vocabulary, varying: random.chance(0.6) ? .anyText : .nothing)
      queue = routine?.nextSteps(in: driver, inputs: inputs, using: &random) ?? []
      return queue.isEmpty ? .press("enter") : queue.removeFirst()
    case .key(let key): return .press(.string(key.description), times: repeats())
    case .navigate:
      return .press(random.chance(0.04) ? "ctrl+o" : random.pick(Self.navigationKeys), times: repeats())
    case .send(let action, let feature): return send(action, to: feature, grid: driver.viewerScreen.grid)
    case .type: return editing(inputs.editedNode, among: inputs, on: driver.viewerScreen.grid)
    case .point(let target): return pointing(in: target.frame)
    case .page(let title): return .step("page", .string(title))
    case .resize: return resizing(from: driver.viewerScreen.grid.size)
    case .advance:
      // Never so far that a quick timer fires thousands of times.
      guard let next = driver.timeToNextDeadline else { return .advance(by: random.pick(Self.waits)) }
      let exact = next.roundedUp
      if exact >= .milliseconds(100), random.chance(0.02) { return .advance(by: max(exact, .seconds(60))) }
      return .advance(
        by: random.chance(0.6) ? exact : random.pick([exact] + Self.waits.filter { $0 <= exact * 60 }))
    case .restart: return "restart"
    case .leaveDialog: return "leave_dialog"
    case .again:
      // Many rounds fill a list, or empty it.
      let steps = recent.suffix(random.pick([1, 1, 1, 2, 2, 3]))
      queue = Array(
        repeatElement(steps, count: random.chance(0.8) ? 1 : random.pick([2, 4, 10, 25])).joined())
      return queue.removeFirst()
    case .turn(let participant): return .step("as", participant.written())
    }
  }

  private mutating func repeats() -> Int { random.chance(0.06) ? random.pick([2, 3, 5, 12]) : 1 }

  private mutating func send(_ action: String, to feature: Pane, grid: Grid) -> Value {
    var fields: Value.Object = ["feature": .string(feature.id), "action": .string(action)]
    if let parameters = reader.parameters(of: action, in: feature.id), !parameters.isEmpty {
      let state = (try? feature.state) ?? .null
      fields["args"] = .object(
        vocabulary.arguments(for: parameters, state: state, grid: grid, using: &random))
    }
    return .step("send", .object(fields))
  }

  private mutating func editing(_ field: Node?, among inputs: AvailableInputs, on grid: Grid) -> Value {
    guard random.chance(0.92) else { return .press("backspace", times: random.pick([1, 1, 4])) }
    let (targets, isEmpty) = (inputs.ownTargets, field?.props["text"] == "")
    let lists = targets.map(\.node).filter { $0.props["count"] != nil && !$0.isTextField }
    // A filter that nothing passes hides all that could be done.
    if !isEmpty, lists.contains(where: \.children.isEmpty), random.chance(0.5) { return .press("ctrl+u") }
    var fitting = field.flatMap { vocabulary.text(fitting: FieldName(of: $0), using: &random) }
    if fitting == nil, random.chance(0.5), let list = lists.randomElement(using: &random) {
      fitting = vocabulary.text(narrowing: list.children, using: &random)
    }
    let text = fitting ?? vocabulary.text(on: grid, using: &random)
    // A fitting text, or a word of the flow's, means something only if it is all that the field holds.
    let standsAlone = fitting != nil || vocabulary.words.contains(text)
    guard !isEmpty, random.chance(standsAlone ? 0.9 : 0.4) else { return typing(text) }
    queue = [typing(text)]
    return .press("ctrl+u")
  }

  private mutating func typing(_ text: String) -> Value {
    guard text.count <= 24, random.chance(0.7) else {
      return .step("paste", .string(random.chance(0.1) ? text + "\n" + text : text))
    }
    return .step("type", .string(random.chance(0.5) ? text + "\n" : text))
  }

  private mutating func pointing(in frame: Rect) -> Value {
    // Mostly one of a few places, so that a click can meet what an earlier one has put there.
    func cell() -> Value.Object {
      let (width, height) = (frame.width, frame.height)
      let usual = [(width / 2, height / 2), (width / 2, height / 2), (0, 0), (width - 1, height - 1)]
      let (x, y) = random.chance(0.6) ? random.pick(usual) : (random.below(width), random.below(height))
      return ["x": .int(frame.x + x), "y": .int(frame.y + y)]
    }
    var place = cell()
    switch random.below(8) {
    case 0: return .step("hover", .object(place))
    case 1: return .step("drag", ["from": .object(place), "to": .object(cell())])
    case 2:
      place["rows"] = random.pick([-3, 3, 100])
      return .step("scroll", .object(place))
    case 3: place["count"] = 2
    case 4, 5: place["button"] = "right"
    default: break
    }
    return .step("click", .object(place))
  }

  private mutating func resizing(from current: Size) -> Value {
    guard current == size || random.chance(0.4) else {
      return .resize(width: size.width, height: size.height)
    }
    // A pane's border and a view's padding take some cells, so every small size is somebody's 0 or 1.
    func side(_ usual: Int) -> Int {
      random.pick([1, 1 + random.below(8), 1 + random.below(usual), usual, usual, min(usual * 2, 250)])
    }
    return .resize(width: side(size.width), height: side(size.height))
  }
}
