/// A day of the Gregorian calendar.
struct Day: Comparable {
  private let year: Int
  private let month: Int
  private let day: Int

  /// Reads a date such as `04.04.2014`. It fails for any other form, and for a day that does not exist.
  init?(_ text: String) {
    let parts = text.split(separator: ".", omittingEmptySubsequences: false)
    guard parts.map(\.count) == [2, 2, 4], parts.joined().allSatisfy(\.isNumber),
      let day = Int(parts[0]), let month = Int(parts[1]), let year = Int(parts[2]), (1...12).contains(month)
    else { return nil }
    let isLeapYear = year.isMultiple(of: year.isMultiple(of: 100) ? 400 : 4)
    let lengths = [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    guard (1...lengths[month - 1]).contains(day) else { return nil }
    (self.year, self.month, self.day) = (year, month, day)
  }

  static func < (left: Day, right: Day) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }
}
