internal import FacetRecords
import FacetUI

/// Holds one value for other features to refer to, chosen from options or typed.
struct Choice: Feature {
  struct State: Codable, Equatable, Sendable {
    /// What was last chosen. It is kept while the options lack it, for when they have it again.
    var value: String?
    /// What the command printed.
    var printed = ChunkedArray<String>()
    /// With `lines`, the values that were committed, oldest first.
    var history: [String] = []
    @Transient var recall: Recall?
    @Transient var hasRun = false
    /// The first option that there was, which stands while none has been chosen.
    @Transient var first: String?
    /// Whether typed text was entered in this run. Text that was only saved must not run a command again.
    @Transient var isCommitted = false
    /// What is in the field, while that is not yet the value.
    @Transient var draft: String?
    @Transient var problem: String?
  }

  struct ViewState: Codable, Equatable, Sendable {
    var value: String?
    var options = ChunkedArray<String>()
    var isWaiting = false
    var draft: String?
    var problem: String?
  }

  enum Action: ViewAction, Sendable {
    case select(value: String)
    case refresh, commit, older, newer
    case typed(String)
    case cancelled
    case listed(Opaque<OptionList.Findings>)

    var isEffectOnly: Bool {
      switch self {
      case .listed: true
      default: false
      }
    }
  }

  let settings: Settings
  let initialState = State()

  var isTyped: Bool { settings.options == nil && settings.run == nil }

  private var source: OptionList? {
    settings.run.map { OptionList(command: $0, directory: settings.directory, interval: settings.every) }
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    source.map { [.poll($0) { .listed(Opaque($0.findings)) }] } ?? []
  }

  func stateAfterRestart(from state: State) -> State? {
    State(value: state.value, history: state.history, isCommitted: state.isCommitted)
  }

  func present(_ state: State) -> ViewState { isTyped ? presentField(state) : presentOptions(state) }

  private func presentField(_ state: State) -> ViewState {
    if let saved = state.value, !state.isCommitted, saved != settings.default {
      return ViewState(draft: state.draft ?? saved)
    }
    let text = state.value ?? settings.default
    return ViewState(value: text == "" && settings.default != "" ? nil : text, draft: state.draft)
  }

  /// No other option ever stands in for one that has gone: other features would act on it.
  private func presentOptions(_ state: State) -> ViewState {
    let options = settings.options.map(ChunkedArray.init) ?? state.printed
    var shown = ViewState(
      options: options, isWaiting: settings.run != nil && !state.hasRun, problem: state.problem)
    guard let wanted = state.value ?? settings.default ?? state.first ?? options.first else { return shown }
    if options.contains(wanted) {
      shown.value = wanted
    } else if !shown.isWaiting {
      shown.problem = state.problem ?? "“\(wanted)” is not among the options, so there is no value"
    }
    return shown
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .select(let value):
      let shown = present(state)
      if isTyped || shown.isWaiting || shown.options.contains(value) {
        commit(value, to: &state)
      } else {
        state.problem = "“\(value)” is not one of the options"
      }
    case .typed(let text): (state.draft, state.recall) = (text, nil)
    case .commit: commit(state.draft ?? state.value, to: &state)
    case .cancelled: (state.draft, state.recall) = (nil, nil)
    case .older: state.recallOlder(than: state.draft ?? state.value)
    case .newer: state.recallNewer()
    case .refresh: return source.map { .refresh($0) } ?? .none
    case .listed(let findings):
      guard let findings = findings.value, findings.options != nil || findings.failure != nil else { break }
      (state.printed, state.hasRun, state.problem) = (
        findings.options ?? state.printed, true, findings.failure
      )
      state.first = state.first ?? state.printed.first
    }
    return .none
  }

  private func commit(_ value: String?, to state: inout State) {
    if settings.lines != nil {
      // The default is a value that a person will want to get back to.
      if state.value == nil, let initial = settings.default { state.remember(initial) }
      if let value { state.remember(value) }
    }
    (state.value, state.isCommitted, state.draft, state.recall, state.problem) = (value, true, nil, nil, nil)
  }
}

extension Choice.Settings: CheckedSettings {
  var mistakes: [String: String] {
    if lines != nil, options != nil || run != nil {
      return ["lines": "'lines' is for a text field, which has no 'options' or 'run'"]
    }
    guard let options else { return [:] }
    if run != nil { return ["run": "choice takes 'options' or 'run', not both"] }
    if options.isEmpty { return ["options": "'options' needs at least one; for a text field, leave it out"] }
    guard let wanted = self.default, !options.contains(wanted) else { return [:] }
    return ["default": "“\(wanted)” is not one of the options"]
  }
}
