import FacetUI

/// Deleting the last message leaves the selection past the end.
struct Inbox: PlantedFeature {
  struct Message: Codable, Equatable, Identifiable {
    let id: Int
  }

  struct State: Codable, Equatable {
    var messages = (1...4).map(Message.init)
    var lastID = 4
    var row = 0
  }

  enum Action: Codable {
    case select(Int?)
    case delete, fetch
  }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .select(let id): state.row = state.messages.firstIndex { $0.id == id } ?? 0
    case .fetch:
      state.lastID += 1
      state.messages.append(Message(id: state.lastID))
    case .delete:
      if !state.messages.isEmpty { state.messages.remove(at: state.row) }
      if isMended { state.row = max(min(state.row, state.messages.count - 1), 0) }
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    let selected = state.messages.isEmpty ? nil : state.messages[state.row].id
    List(state.messages, selection: send.binding(selected, Action.select), row: { Text("Message \($0.id)") })
  }
}

/// A tag's name is its button's id, and the same name can be added twice.
struct Tags: PlantedFeature {
  struct State: Codable, Equatable {
    var draft = ""
    var tags: [String] = []
  }

  enum Action: Codable {
    case typed(String)
    case remove(String)
    case add
  }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .typed(let text): state.draft = text
    case .remove(let tag): state.tags.removeAll { $0 == tag }
    case .add:
      if !state.draft.isEmpty, !(isMended && state.tags.contains(state.draft)) {
        state.tags.append(state.draft)
      }
      state.draft = ""
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    TextField("New tag", text: send.binding(state.draft, Action.typed)) { send(.add) }
    ForEach(state.tags.indices, id: \.self) { index in
      Button(state.tags[index]) { send(.remove(state.tags[index])) }.id("tag-\(state.tags[index])")
    }
  }
}

/// A field that was added later is missing from the coding keys, and so is lost on a restart.
struct Profile: PlantedFeature {
  struct Details: Codable, Equatable {
    enum CodingKeys: CodingKey { case name }

    var name = ""
    var nickname = ""
  }

  struct State: Codable, Equatable {
    var details = Details()
    var mendedNickname = ""
    @Transient var showsMore = false
  }

  enum Action: Codable {
    case name(String)
    case nickname(String)
    case showMore(Bool)
  }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .name(let text): state.details.name = text
    case .nickname(let text): state[keyPath: nickname] = text
    case .showMore(let isOn): state.showsMore = isOn
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    TextField("Name", text: send.binding(state.details.name, Action.name))
    Toggle("More", isOn: send.binding(state.showsMore, Action.showMore))
    if state.showsMore {
      TextField("Nickname", text: send.binding(state[keyPath: nickname], Action.nickname))
    }
  }

  private var nickname: WritableKeyPath<State, String> { isMended ? \.mendedNickname : \.details.nickname }
}

/// A client's quantity is multiplied unchecked.
struct Cart: PlantedFeature {
  struct State: Codable, Equatable {
    var prices = ["tea": 3, "pot": 20]
    var selected: String?
    var total = 0
  }

  enum Action: Codable {
    case choose(String)
    case setQuantity(quantity: Int)
  }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .choose(let item): state.selected = item
    case .setQuantity(let quantity):
      let price = state.selected.flatMap { state.prices[$0] } ?? 0
      state.total = price * max(isMended ? min(quantity, 99) : quantity, 0)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    ForEach(state.prices.keys.sorted(), id: \.self) { item in Button(item) { send(.choose(item)) } }
    Text("Total: \(state.total)")
  }
}

/// Pausing leaves the timer asleep, so resuming soon after makes two, which run past zero.
struct Countdown: PlantedFeature {
  struct State: Codable, Equatable {
    var left = 3
    var isRunning = false
  }

  enum Action: Codable { case start, pause, tick, reset }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .start: state.isRunning = true
    case .pause: state.isRunning = false
    case .reset: state = State()
    case .tick where state.isRunning: state.left -= 1
    case .tick: break
    }
    guard state.isRunning, state.left > 0 else { return isMended ? .cancel(id: "timer") : .none }
    return Effect.run { context in
      guard (try? await context.sleep(for: .seconds(1))) != nil else { return }
      await context.send(.tick)
    }
    .cancellable(id: "timer")
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Text("\(state.left) s")
    Button(state.isRunning ? "Pause" : "Start") { send(state.isRunning ? .pause : .start) }
    Button("Reset") { send(.reset) }
  }
}
