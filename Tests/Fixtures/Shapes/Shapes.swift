import FacetUI

struct Shapes: Feature {
  indirect enum Figure: Codable, Equatable {
    case none
    case circle(radius: Double)
    case string(String, Int?)
    case list(of: [Figure], `in`: Tree?)
  }

  enum Level: Int, Codable, CaseIterable {
    case low = -1
    case high = 10
  }

  struct Tree: Codable, Equatable {
    struct Mark: Codable, Equatable { var id: UUID }

    var children: [Tree] = []
    var mark: Mark?
  }

  struct Keywords: Codable, Equatable {
    enum CodingKeys: String, CodingKey {
      case `class`, fun, value, json
      case spaced = "two words $x"
      case clashing = "TwoWordsX"
    }

    var (`class`, fun, value, json, spaced, clashing) = ("", "", "", "", "", "")
  }

  struct State: Codable, Equatable {
    var signed = Int64.min
    var unsigned = UInt64.max
    var small = Int8.min
    var real = 0.1
    var text = "$ \"\"\" \\ 😀"
    var maybe: [Int?]?
    var figures: [String: Figure] = [:]
    var counts: [Int: Int] = [:]
    var level = Level.low
    var tree = Tree()
    var keywords = Keywords()
    var date = Date(timeIntervalSince1970: 1.5)
    var duration = Duration.milliseconds(1)
    var data = Data([0, 0xFF])
    var anything = Value.null
  }

  enum Action: Codable, Sendable {
    case replace(state: State)
    case when(`is`: String, instance: Int?)
    case close, settings
  }

  let settings: Settings
  var initialState: State { State() }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .replace(let new): state = new
    case .when(let text, let number): return .reply("\(text) \(number ?? -1)")
    case .close: return .reply(Int.max)
    case .settings:
      let corners = settings.corners.map { [$0.x, $0.y] }
      return .reply("\(settings.object) \(settings.pace) \(settings.mode.rawValue) \(corners)")
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View { Text(state.text) }
}
