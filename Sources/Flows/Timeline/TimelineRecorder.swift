import FacetKernel
import FacetScreen

/// Says what each step of a flow did, as it is played.
final class TimelineRecorder {
  private static let changeLimit = 100
  private static let logLimit = 200

  private let steps: [Value]
  private let emit: (Timeline.Entry) -> Void
  /// One for the whole flow, so that a restart forgets no secret.
  private let mask: SecretMask
  private let requests: RequestLog
  private let log = Locked<[String]>([])
  private var listening: ListenerToken?
  private var moment = Timeline.Moment(number: 0, viewer: Participant.first.description, time: 0)
  /// Whether the step that is being played has entered something in a secure field.
  private var hasTypedSecret = false
  private var states: [Participant: [String: Value]] = [:]
  /// Every text that has been met, as one may turn out to hold a secret, and the mask's revision when they were searched.
  private var texts: (all: Set<String>, revision: Int) = ([], 0)
  private var redaction = Redaction()

  init(_ flow: Flow, emit: @escaping (Timeline.Entry) -> Void) {
    (steps, self.emit, requests) = (flow.writtenSteps, emit, RequestLog(stubs: flow.stubs))
    mask = SecretMask(flow.factory.configuration, environment: flow.factory.environment)
    emit(.moment(moment))
  }

  func prepare(_ options: inout Workspace.Options, clock: VirtualClock) {
    options.secrets = mask
    options.interceptors.insert(
      { [requests] in try await requests.intercept($0, clock: clock, next: $1) }, at: 0)
  }

  func follow(_ workspace: Workspace) {
    listening = workspace.trace.listen { [log] line in
      log.withLock { $0 = $0.suffix(Self.logLimit - 1) + [line] }
    }
  }

  /// Says that a step is about to be played, in case it crashes. An index past the last stands for the end.
  func begin(step index: Int, in driver: FlowDriver) {
    moment = Timeline.Moment(
      number: index + 1, viewer: driver.participant.description, time: driver.now.inSeconds)
    // Which field the keys will go to is not yet known.
    hasTypedSecret = !driver.viewer.shownSecureFields.isEmpty
    moment.step = shownStep(in: driver.viewer)
    hasTypedSecret = false
    emit(.moment(moment))
  }

  /// Call it before each input.
  func willEnter(in viewer: Viewer) {
    let fields = viewer.shownSecureFields
    mask.add(typed: fields.compactMap { $0.props["text"]?.string })
    if !fields.isEmpty, viewer.focusPath.isTyping {
      hasTypedSecret = hasTypedSecret || isEditingSecret(among: fields, in: viewer)
    }
  }

  /// Says how things stand after a step, or at a failure.
  func capture(_ driver: FlowDriver, after step: Step? = nil, skipped: String? = nil) {
    let viewer = driver.viewer
    mask.add(typed: viewer.shownSecureFields.compactMap { $0.props["text"]?.string })
    (moment.viewer, moment.time) = (driver.participant.description, driver.now.inSeconds)
    (moment.isOver, moment.skipped, moment.step) = (true, skipped, shownStep(in: viewer))
    moment.log += log.withLock { exchange(&$0, with: []) }
    moment.requests += requests.takeChanged().map { entry in
      var entry = entry
      (entry.arguments, entry.answer) = (
        shown(entry.arguments, in: viewer), entry.answer.map { shown($0, in: viewer) }
      )
      meet([entry.title, entry.error ?? ""])
      return entry
    }
    meet(moment.log + driver.warnings)
    if case .gesture = step?.kind, skipped == nil { moment.pointer = driver.stage.pointer }
    // A check changes nothing, and a screenshot takes time.
    let isCheck = if case .check = step?.kind { true } else { false }
    if !isCheck, skipped == nil {
      captureStates(of: driver)
      meet(viewer.shownRoots.flatMap { $0.value.allTexts })
      moment.picture = try? driver.stage.picture(concealing: redaction)
    }
    emit(.moment(moment))
  }

  private func captureStates(of driver: FlowDriver) {
    var changed = moment.states.object ?? [:]
    for feature in driver.viewer.features where feature.isStarted {
      guard let raw = try? feature.state, case let old = states[driver.participant]?[feature.id], old != raw
      else { continue }
      states[driver.participant, default: [:]][feature.id] = raw
      changed[feature.id] = shown(raw, in: driver.viewer)
      guard let old else { continue }
      let trace = driver.viewer.workspace.trace
      moment.changes += StateChange.between(trace.shown(old), trace.shown(raw), at: feature.id).prefix(
        Self.changeLimit)
    }
    moment.states = .object(changed)
  }

  private func isEditingSecret(among fields: [Node], in viewer: Viewer) -> Bool {
    (viewer.controls as? ViewerScreen)?.isEditingSecret
      ?? fields.contains { $0.id == viewer.overlay?.focusedNode ?? viewer.focusedFeature?.focusedNode }
  }

  private func shownStep(in viewer: Viewer) -> Value {
    guard let step = steps.dropFirst(max(moment.number - 1, 0)).first, moment.number > 0 else { return .null }
    let isKeys = ["type", "paste", "press", "event"].contains(step.stepName)
    return hasTypedSecret && isKeys ? .step(step.stepName, .string(.secretMask)) : shown(step, in: viewer)
  }

  /// A value with what is known to be secret masked, and cut short.
  private func shown(_ value: Value, in viewer: Viewer) -> Value {
    meet(value.allTexts)
    return viewer.workspace.trace.shown(value).cutShort
  }

  /// Looks for secrets in new texts, and in the earlier ones too if the mask has learned any since.
  private func meet(_ met: [String]) {
    let new = met.filter { texts.all.insert($0).inserted }
    let isOutdated = exchange(&texts.revision, with: mask.revision) != mask.revision
    let found = redaction.add((isOutdated ? Array(texts.all) : new).flatMap(mask.secrets))
    if !found.isEmpty { emit(.secrets(found)) }
  }
}

extension Viewer {
  fileprivate var shownRoots: [Node] {
    visibleFeatures.filter(\.isStarted).map(\.root) + (overlay.map { [$0.root] } ?? [])
  }

  fileprivate var shownSecureFields: [Node] { shownRoots.flatMap { $0.all(where: \.isSecure) } }
}

extension Value {
  /// Its strings and keys, and the numbers that are long enough to be a secret.
  fileprivate var allTexts: [String] {
    switch self {
    case .string(let text): [text]
    case .array(let elements): elements.flatMap(\.allTexts)
    case .object(let members): members.flatMap { [$0.key] + $0.value.allTexts }
    case .int, .uint: json.count >= 4 ? [json] : []
    default: []
    }
  }

  /// With no more of a long list or text than anybody would read. Bytes in Base64 could hide anything, and so go.
  fileprivate var cutShort: Value {
    let limit = 100
    switch self {
    case .string(let text): return text.utf8.count > 4_000 ? .string(text.prefix(4_000) + "…") : self
    case .array(let elements):
      let rest: [Value] = elements.count > limit ? [.string("… and \(elements.count - limit) more")] : []
      return .array(elements.prefix(limit).map(\.cutShort) + rest)
    case .object(let members):
      return .object(Object(members.map { ($0.key, $0.key.hasSuffix("Base64") ? "…" : $0.value.cutShort) }))
    default: return self
    }
  }
}
