import FacetUI

struct LoadAverage: Polled {
  let interval: Duration? = .seconds(5)
  let initialFindings = "unknown"

  func poll(after earlier: String, isRequested: Bool, _ context: EffectContext<String>) async -> String {
    guard let file = try? await context.request(Files.read("/proc/loadavg")) else { return "unreadable" }
    return String(decoding: file.data.prefix { $0 != 32 }, as: UTF8.self)
  }
}

struct Load: Model {
  enum Action: Codable {
    case refresh
    case found(String)
  }

  let initialState = ""

  func subscriptions(_ state: String) -> [Subscription<Action>] {
    [.poll(LoadAverage()) { .found($0.findings) }]
  }

  func update(_ state: inout String, _ action: Action) -> Effect<Action> {
    switch action {
    case .refresh: return .refresh(LoadAverage())
    case .found(let load): state = load
    }
    return .none
  }
}
