import FacetUI

struct Counter: Feature {
  struct State: Codable, Equatable {
    var count: Int
    @Transient var isTicking = false
  }

  enum Action: ViewAction, Equatable {
    case increment, decrement, reset, toggleAuto, tick
    case set(value: Int)
    case fullName(first: String, last: String)

    var isEffectOnly: Bool { self == .tick }
  }

  let settings: Settings
  var initialState: State { State(count: settings.start) }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .increment, .tick: state.count.addWithinRange(settings.step)
    case .decrement: state.count.addWithinRange(-settings.step)
    case .reset: state.count = settings.start
    case .set(let value): state.count = value
    case .toggleAuto: state.isTicking.toggle()
    case .fullName(let first, let last):
      return .reply([first, last].filter { !$0.isEmpty }.joined(separator: " "))
    }
    return .none
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.isTicking ? [.every(settings.interval, send: .tick)] : []
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack(alignment: .start, spacing: 1) {
      Text("Count: \(state.count)").bold()
      HStack {
        Button("Increment") { send(.increment) }.id("increment")
        Button("Decrement") { send(.decrement) }.id("decrement")
      }
      Toggle("Auto", isOn: Binding(state.isTicking) { _ in send(.toggleAuto) }).id("auto")
    }
    .padding(horizontal: 1)
  }
}

extension Int {
  /// Adds, stopping at the largest or smallest integer.
  fileprivate mutating func addWithinRange(_ amount: Int) {
    let (sum, didOverflow) = addingReportingOverflow(amount)
    self = !didOverflow ? sum : amount > 0 ? .max : .min
  }
}
