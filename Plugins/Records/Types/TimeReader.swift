/// Which comes first in a date such as `1/5/2024`.
enum DateOrder: String, Decodable, Sendable {
  case dayFirst = "day_first"
  case monthFirst = "month_first"
}

/// Reads dates and times of day, in whatever order their parts stand, as seconds since 1970. With no zone, one is in UTC.
struct TimeReader {
  /// The parts of one cell.
  private struct Parts {
    /// The numbers outside its clock.
    var numbers: (first: Int, second: Int, third: Int) = (0, 0, 0)
    var count = 0
    var startsWithYear = false
    /// What stands after the first number.
    var separator: UInt8 = 0
    var month: Int?
    var clock: Double?
    var zone = 0.0
    /// Whether an offset, a zone, `am` or `pm` shows that its clock is a time of day.
    var isOfDay = false
  }

  private static let months = names(
    "january february march april may june july august september october november december")
  private static let weekdays = names("monday tuesday wednesday thursday friday saturday sunday")
  /// Those that have one meaning, by their hours east of Greenwich.
  private static let zones: [(name: [UInt8], hours: Double)] = [
    ("z", 0), ("utc", 0), ("gmt", 0), ("cet", 1), ("cest", 2), ("eet", 2), ("eest", 3), ("jst", 9),
    ("est", -5),
    ("edt", -4), ("cdt", -5), ("mst", -7), ("mdt", -6), ("pst", -8), ("pdt", -7),
  ].map { (Array($0.0.utf8), $0.1) }

  var order: DateOrder?
  /// Whether a date with no year is the latest that has passed, as `ls` means it beside dates that have one.
  var looksBack = false
  /// Whether a bare number is a time, in seconds or a thousandth, millionth or billionth of them.
  var takesNumbers = false
  /// What the cells so far have shown.
  private(set) var seen = (dayFirst: false, monthFirst: false, year: false, noYear: false)
  /// Whether the last cell could have either its day or its month first.
  private(set) var isInDoubt = false

  private let now: Double

  init(order: DateOrder?, now: Date) { (self.order, self.now) = (order, now.timeIntervalSince1970) }

  mutating func seconds(_ text: inout ByteScanner) -> Double? {
    isInDoubt = false
    if takesNumbers, let seconds = Self.sinceEpoch(text) { return seconds }
    guard let parts = Self.parts(&text) else { return nil }
    let clock = (parts.clock ?? 0) - parts.zone
    // Digits and colons alone are taken for a length of time, which sorts alike.
    if parts.count == 0, parts.month == nil {
      return parts.isOfDay || takesNumbers && parts.clock != nil ? clock : nil
    }
    guard let (year, month, day) = date(in: parts), (1...12).contains(month), (1...31).contains(day) else {
      return nil
    }
    func moment(in year: Int) -> Double {
      Double(Self.days(year: year, month: month, day: day)) * 86_400 + clock
    }
    if let year {
      seen.year = true
      return moment(in: year < 100 && !parts.startsWithYear ? year + (year < 70 ? 2_000 : 1_900) : year)
    }
    seen.noYear = true
    var present = 1_970 + Int(now / 31_556_952) + 1
    while Double(Self.days(year: present, month: 1, day: 1)) * 86_400 > now { present -= 1 }
    // With a clock, it is from a log or the like.
    return moment(
      in: (looksBack || parts.clock != nil) && moment(in: present) > now + 86_400 ? present - 1 : present)
  }

  private mutating func date(in parts: Parts) -> (year: Int?, month: Int, day: Int)? {
    let (first, second, third) = parts.numbers
    if let month = parts.month {
      switch parts.count {
      case 1: return parts.startsWithYear ? (first, month, 1) : (nil, month, first)
      case 2: return parts.startsWithYear ? (first, month, second) : (second, month, first)
      default: return nil
      }
    }
    if parts.startsWithYear {
      return parts.count == 3
        ? (first, second, third)
        : parts.count == 2 && parts.separator == UInt8(ascii: "-") ? (first, second, 1) : nil
    }
    // With a short year, numbers between points are more likely a version.
    let hasPoints = parts.separator == UInt8(ascii: ".")
    guard parts.count == 3, parts.separator != .space, third >= 1_000 || !hasPoints || takesNumbers else {
      return nil
    }
    if first > 12, second <= 12 {
      seen.dayFirst = true
    } else if second > 12, first <= 12 {
      seen.monthFirst = true
    }
    let own: DateOrder? =
      hasPoints || first > 12 || first == second ? .dayFirst : second > 12 ? .monthFirst : nil
    guard let order = order ?? own else {
      isInDoubt = true
      return nil
    }
    return order == .dayFirst ? (third, second, first) : (third, first, second)
  }

  private static func parts(_ text: inout ByteScanner) -> Parts? {
    var parts = Parts()
    var hasOffset = false
    while !text.isAtEnd {
      if parts.clock != nil, text.peek(1).isDigit,
        text.peek() == UInt8(ascii: "+") || text.peek() == UInt8(ascii: "-")
      {
        let sign: Double = text.take("-") ? -1 : text.take("+") ? 1 : 0
        guard let (value, length) = text.takeInteger() else { return nil }
        let minutes =
          length > 2
          ? value / 100 * 60 + value % 100
          : value % 100 * 60 + (text.take(":") ? (text.takeInteger()?.value ?? 0) % 100 : 0)
        (parts.zone, parts.isOfDay, hasOffset) = (sign * Double(minutes) * 60, true, true)
      } else if let (value, length) = text.takeInteger() {
        guard length <= 4 else { return nil }
        if length <= 2, parts.clock == nil, text.take(":") {
          guard value <= 24, let minutes = text.takeInteger()?.value, minutes < 60 else { return nil }
          let seconds = text.take(":") ? Double(text.takeInteger()?.value ?? 0) + text.takeFraction() : 0
          parts.clock = Double(value * 3_600 + minutes * 60) + seconds
          continue
        }
        switch parts.count {
        case 0:
          (parts.numbers.first, parts.startsWithYear, parts.separator) = (value, length == 4, text.peek())
        case 1: parts.numbers.second = value
        case 2: parts.numbers.third = value
        default: return nil
        }
        parts.count += 1
        _ = text.take(text: "st") || text.take(text: "nd") || text.take(text: "rd") || text.take(text: "th")
      } else if text.peek().isLetter {
        guard take(text.takeWord(), into: &parts, hasOffset: hasOffset) else { return nil }
      } else {
        guard
          text.take(" ") || text.take("-") || text.take("/") || text.take(".") || text.take(",")
            || text.take(":")
        else { return nil }
      }
    }
    return parts
  }

  private static func take(_ word: Bytes, into parts: inout Parts, hasOffset: Bool) -> Bool {
    func spells(_ name: some Collection<UInt8>) -> Bool { word.elementsEqual(name) { $0.lowercased == $1 } }
    func starts(_ name: [UInt8]) -> Bool { word.count >= 3 && spells(name.prefix(word.count)) }
    if spells("t".utf8) || spells("at".utf8) { return true }
    if let clock = parts.clock {
      if spells("am".utf8) || spells("pm".utf8) {
        parts.clock = clock.truncatingRemainder(dividingBy: 43_200) + (spells("pm".utf8) ? 43_200 : 0)
        parts.isOfDay = true
        return true
      }
      if let zone = zones.first(where: { spells($0.name) }) {
        if !hasOffset { parts.zone = zone.hours * 3_600 }
        parts.isOfDay = true
        return true
      }
    }
    if parts.month == nil, let month = months.firstIndex(where: starts) {
      parts.month = month + 1
      return true
    }
    // Any other zone is the same throughout a column, as a rule, and so does not change its order.
    let isZone = parts.clock != nil && (3...4).contains(word.count) && word.allSatisfy { $0 != $0.lowercased }
    return isZone || weekdays.contains(where: starts)
  }

  private static func sinceEpoch(_ cell: ByteScanner) -> Double? {
    var text = cell
    guard var seconds = Numeral(taking: &text, usual: .point)?.value, text.isAtEnd else { return nil }
    while abs(seconds) >= 1e11 { seconds /= 1_000 }
    return seconds
  }

  /// The days from 1970 to a date of the Gregorian calendar. A year is counted from March, so that its leap day is last.
  private static func days(year: Int, month: Int, day: Int) -> Int {
    let (year, month) = month > 2 ? (year, month - 3) : (year - 1, month + 9)
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469
  }

  private static func names(_ all: String) -> [[UInt8]] { all.utf8.split(separator: .space).map(Array.init) }
}
