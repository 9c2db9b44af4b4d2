import Testing

@testable import FlightBookerPlugin

@Suite struct DayTests {
  @Test(arguments: ["", "4.4.2014", "04.04.2014.", "+4.04.2014", "00.04.2014", "31.04.2014", "01.13.2014"])
  func aMalformedDateIsRefused(text: String) { #expect(Day(text) == nil) }

  @Test func onlyLeapYearsHaveALeapDay() {
    #expect([1900, 2000, 2023, 2024].filter { Day("29.02.\($0)") != nil } == [2000, 2024])
  }

  @Test func daysAreOrderedByYearThenMonthThenDay() {
    let days = ["31.12.2013", "30.01.2014", "01.02.2014", "02.02.2014"].compactMap(Day.init)
    #expect(days.count == 4)
    #expect(days.reversed().sorted() == days)
  }
}
