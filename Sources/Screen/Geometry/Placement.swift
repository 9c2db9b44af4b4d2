/// Where something sits in room that is larger than it.
enum Placement {
  case start, center, end

  init?(_ value: Value?) {
    switch value?.string {
    case "start": self = .start
    case "center": self = .center
    case "end": self = .end
    default: return nil
    }
  }

  func offset(of length: Int, in room: Int) -> Int {
    switch self {
    case .start: 0
    case .center: max(0, room - length) / 2
    case .end: max(0, room - length)
    }
  }
}
