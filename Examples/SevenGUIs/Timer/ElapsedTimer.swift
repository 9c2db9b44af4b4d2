import FacetUI

/// Nothing here starts or stops a timer: it runs for as long as `subscriptions` lists it.
struct ElapsedTimer: Feature {
  /// Times are in tenths of a second, which add up exactly.
  struct State: Codable, Equatable {
    var elapsed = 0
    var duration = 150

    var isRunning: Bool { elapsed < duration }
    var progress: Double { isRunning ? Double(elapsed) / Double(duration) : 1 }
  }

  enum Action: Codable {
    case ticked, reset
    case durationChanged(seconds: Double)
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .ticked: state.elapsed += 1
    case .reset: state.elapsed = 0
    case .durationChanged(let seconds): state.duration = Int((seconds * 10).rounded())
    }
    return .none
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.isRunning ? [.every(.milliseconds(100), send: .ticked)] : []
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    let duration = send.binding(Double(state.duration) / 10, Action.durationChanged)
    VStack(spacing: 1) {
      Gauge("Elapsed ", value: state.progress, text: "\(Double(state.elapsed) / 10)s").id("elapsed")
      Slider("Duration", value: duration, in: 0...30, step: 0.5).id("duration")
      Button("Reset") { send(.reset) }
    }
    .frame(maxWidth: 60).padding(1)
  }
}
