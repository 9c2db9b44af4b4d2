import FacetUI

/// A stale answer overwrites a newer one.
struct Search: PlantedFeature {
  struct State: Codable, Equatable {
    var query = ""
    var answered = ""
    var results = ""
    var pending = 0
  }

  enum Action: Codable {
    case typed(String)
    case found(String, query: String)
  }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .typed(let query):
      state.query = query
      state.pending += 1
      return .run { context in
        let text = try? await context.request(HTTP.get("https://example.com/search", query: ["q": query]))
          .text
        await context.send(.found(text ?? "No results", query: query))
      }
    case .found(let results, let query):
      state.pending -= 1
      if !isMended || query == state.query { (state.results, state.answered) = (results, query) }
      return .none
    }
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      TextField("Search", text: send.binding(state.query, Action.typed)).autofocus()
      Text(state.results)
    }
  }
}

/// A second tap on Pay, before the first is answered, pays again.
struct Checkout: PlantedFeature {
  struct State: Codable, Equatable {
    var hasAgreed = false
    var isPaying = false
    var charges = 0
  }

  enum Action: Codable {
    case agree(Bool)
    case pay, paid, declined, newOrder
  }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .agree(let hasAgreed): state.hasAgreed = hasAgreed
    case .pay:
      state.isPaying = true
      return .run { context in
        _ = try await context.request(HTTP(method: "POST", url: "https://example.com/pay")).validated()
        await context.send(.paid)
      } catch: { _ in
        .declined
      }
    case .paid: (state.isPaying, state.charges) = (false, state.charges + 1)
    case .declined: state.isPaying = false
    case .newOrder: state = State()
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    if state.charges == 0 {
      Toggle("I agree", isOn: send.binding(state.hasAgreed, Action.agree))
      Button("Pay") { send(.pay) }.disabled(!state.hasAgreed || isMended && state.isPaying)
    } else {
      Button("New order") { send(.newOrder) }
    }
  }
}

/// The spinner stays for ever after an error.
struct Feed: PlantedFeature {
  struct State: Codable, Equatable {
    var isLoading = false
    var text = ""
  }

  enum Action: Codable {
    case refresh, failed
    case loaded(String)
  }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .refresh:
      state = State(isLoading: true)
      return .run {
        await $0.send(.loaded(try await $0.request(HTTP.get("https://example.com/feed")).validated().text))
      } catch: { _ in
        .failed
      }
    case .loaded(let text): state = State(text: text)
    case .failed: state = State(isLoading: state.isLoading && !isMended, text: "Could not load")
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Text(state.text)
    if state.isLoading { Spinner("Loading") }
  }
}

/// A stream that stops before its first item leaves nothing to take the last of.
struct Ticker: PlantedFeature {
  struct Prices: StreamRequest {
    typealias Item = Double
    static let capability = "prices"
    static let operation = "follow"
  }

  struct State: Codable, Equatable {
    var prices: [Double] = []
    var closing: Double?
  }

  enum Action: Codable {
    case price(Double)
    case closed, lost
  }

  let isMended: Bool
  let initialState = State()

  func start(_ state: State) -> Effect<Action> {
    .run { context in
      for try await price in context.stream(Prices()) { await context.send(.price(price)) }
      await context.send(.closed)
    } catch: { _ in
      .lost
    }
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .price(let price): state.prices.append(price)
    case .closed: state.closing = isMended ? state.prices.last : state.prices[state.prices.count - 1]
    case .lost: break
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View { Sparkline(state.prices) }
}

/// The dialog that shows an error has a button that does not close it.
struct Upload: PlantedFeature {
  struct State: Codable, Equatable {
    var isSending = false
    var error: String?
  }

  enum Action: Codable {
    case upload, done, dismiss
    case failed(String)
  }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .upload:
      state.isSending = true
      return .run {
        try await $0.request(HTTP(method: "PUT", url: "https://example.com/file"))
        await $0.send(.done)
      } catch: {
        .failed($0.message)
      }
    case .done: state.isSending = false
    case .failed(let message): state.error = message
    case .dismiss: state = State(error: isMended ? nil : state.error)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Button("Upload") { send(.upload) }.disabled(state.isSending)
    if let error = state.error {
      Dialog("Upload failed") {
        Text(error)
        Button("OK") { send(.dismiss) }
      }
    } else if state.isSending {
      Dialog("Uploading") { Spinner() }
    }
  }
}

/// While it is offline, a sync puts itself back in the queue at once, for ever.
struct Sync: PlantedFeature {
  struct State: Codable, Equatable {
    var isOffline = false
    var edits = 0
  }

  enum Action: Codable {
    case edit, sync
    case offline(Bool)
  }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .edit: state.edits += 1
    case .offline(let isOffline): state.isOffline = isOffline
    case .sync where state.isOffline && state.edits > 0: return isMended ? .none : .send(.sync)
    case .sync: state.edits = 0
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Toggle("Offline", isOn: send.binding(state.isOffline, Action.offline))
    Button("Edit") { send(.edit) }
    Text("\(state.edits) to sync")
  }
}

/// One way of exporting needs a capability that the manifest does not list, and its error is dropped.
struct Export: PlantedFeature {
  enum Action: Codable {
    case toFile(Bool)
    case export
  }

  let isMended: Bool
  let initialState = false

  func update(_ isToFile: inout Bool, _ action: Action) -> Effect<Action> {
    switch action {
    case .toFile(let isOn):
      isToFile = isOn
      return .none
    case .export where isToFile:
      return .run { _ = try? await $0.request(Files.write("report", to: "report.txt")) }
    case .export: return .run { _ = try? await $0.request(HostApp.copy("report")) }
    }
  }

  func view(_ isToFile: Bool, send: Send<Action>) -> some View {
    Toggle("To a file", isOn: send.binding(isToFile, Action.toFile))
    Button("Export") { send(.export) }
  }
}
