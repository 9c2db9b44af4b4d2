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
  private var last: Value?
  /// What to type next, in a field that has just been cleared.
  private var replacement: Value?
  private var dialogAge = 0

  init(_ search: Episode.Search, vocabulary: Vocabulary, reader: FlowPartReader, scenario: Scenario) {
    (self.search, self.vocabulary, self.reader) = (search, vocabulary, reader)
    (size, participants) = (scenario.flow.size ?? .standard, scenario.participants)
    var random = SeededGenerator(seed: search.seed)
    kindTastes = MoveOption.Kind.allCases.map { $0 == .turn ? 1 : random.pick([0.02, 1, 1, 1, 3]) }
    shunnedShare = random.pick([0, 0, 0.3, 0.6])
    self.random = random
  }

  /// `turn` picks among the choices in order, so that the first runs from one place try each of them.
  mutating func next(in driver: FlowDriver, inputs: AvailableInputs, turn: Int?) -> (
    choice: MoveOption, step: Value
  ) {
    dialogAge = driver.viewerScreen.isInDialog ? dialogAge + 1 : 0
    if let typing = replacement.take(), inputs.isEditingText { return (.type, typing) }
    let choices = choices(in: driver, inputs: inputs)
    let index =
      turn.flatMap { $0 < choices.count ? $0 : nil }
      ?? random.index(weightedBy: weights(of: choices, in: driver))
    let choice = choices[index ?? 0]
    let step = step(for: choice, in: driver, inputs: inputs)
    last = [.tap, .key, .send, .navigate].contains(choice.kind) ? step : nil
    return (choice, step)
  }

  private func choices(in driver: FlowDriver, inputs: AvailableInputs) -> [MoveOption] {
    let viewerScreen = driver.viewerScreen
    guard driver.exit == nil else { return [.restart] }
    let targets = inputs.targets.filter(\.target.isEnabled)
    var choices: [MoveOption] = inputs.isEditingText ? [.type] : []
    choices += targets.filter(\.target.takesTaps).map { .tap($0.target, feature: $0.feature) }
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
    return choices + (last.map { [.again($0)] } ?? [])
  }

  private func weights(of choices: [MoveOption], in driver: FlowDriver) -> [Double] {
    var counts = [Double](repeating: 0, count: kindTastes.count)
    for choice in choices { counts[choice.kind.rawValue] += 1 }
    return choices.map { choice in
      let (kind, id) = (choice.kind, choice.id)
      let isShunned = kind.rawValue <= MoveOption.Kind.send.rawValue && luck(of: id) < shunnedShare
      let taste = kindTastes[kind.rawValue] * (isShunned ? 0.02 : search.favoured.contains(id) ? 2.5 : 1)
      return taste * weight(of: kind, in: driver) / counts[kind.rawValue].squareRoot()
    }
  }

  private func weight(of kind: MoveOption.Kind, in driver: FlowDriver) -> Double {
    switch kind {
    case .type: 8
    case .tap, .leaveDialog: 5
    case .advance: driver.timeToNextDeadline == nil ? 0.3 : 6
    case .key, .navigate, .turn: 3
    case .send, .again: 2.5
    case .point, .page: 1
    // Little can be done on a tiny screen, so it does not last.
    case .resize: driver.viewerScreen.grid.size == size ? 0.6 : 2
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
    case .tap(let target, _): return inputs.step(tapping: target)
    case .key(let key): return .press(.string(key.description), times: repeats())
    case .navigate:
      return .press(random.chance(0.04) ? "ctrl+o" : random.pick(Self.navigationKeys), times: repeats())
    case .send(let action, let feature): return send(action, to: feature, grid: driver.viewerScreen.grid)
    case .type: return editing(inputs.editedNode, on: driver.viewerScreen.grid)
    case .point(let target): return pointing(in: target.frame)
    case .page(let title): return .step("page", .string(title))
    case .resize: return resizing(from: driver.viewerScreen.grid.size)
    case .advance:
      // Never so far that a quick timer fires thousands of times.
      guard let next = driver.timeToNextDeadline else { return .advance(by: random.pick(Self.waits)) }
      let exact = Duration.milliseconds(Int((next / .milliseconds(1)).rounded(.up)))
      return .advance(
        by: random.chance(0.6) ? exact : random.pick([exact] + Self.waits.filter { $0 <= exact * 60 }))
    case .restart: return "restart"
    case .leaveDialog: return "leave_dialog"
    case .again(let step): return step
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

  private mutating func editing(_ field: Node?, on grid: Grid) -> Value {
    guard random.chance(0.9) else { return .press("backspace", times: random.pick([1, 1, 4])) }
    let fitting = field.flatMap { vocabulary.text(fitting: FieldName(of: $0), using: &random) }
    let text = fitting ?? vocabulary.text(on: grid, using: &random)
    // A fitting text, or a word of the flow's, means something only if it is all that the field holds.
    let standsAlone = fitting != nil || vocabulary.words.contains(text)
    guard field?.props["text"] != "", random.chance(standsAlone ? 0.8 : 0.25) else { return typing(text) }
    replacement = typing(text)
    return .press("ctrl+u")
  }

  private mutating func typing(_ text: String) -> Value {
    guard text.count <= 24, random.chance(0.7) else {
      return .step("paste", .string(random.chance(0.1) ? text + "\n" + text : text))
    }
    return .step("type", .string(random.chance(0.5) ? text + "\n" : text))
  }

  private mutating func pointing(in frame: Rect) -> Value {
    func cell() -> Value.Object {
      ["x": .int(frame.x + random.below(frame.width)), "y": .int(frame.y + random.below(frame.height))]
    }
    var place = cell()
    switch random.below(8) {
    case 0: return .step("hover", .object(place))
    case 1: return .step("drag", ["from": .object(place), "to": .object(cell())])
    case 2:
      place["rows"] = random.pick([-3, 3, 100])
      return .step("scroll", .object(place))
    case 3: place["count"] = 2
    case 4: place["button"] = "right"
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
