import FacetTesting
import Testing

@testable import CellsPlugin

@Suite struct SheetTests {
  private func sheet(_ cells: [String: String]) throws -> Sheet { try Value(encoding: cells).decoded() }

  private func at(_ name: String) throws -> Address { try #require(Address(name)) }

  @Test(arguments: [
    ("2.5", CellValue.number(2.5)), ("Total", .text("Total")), ("nan", .text("nan")), ("=a1", .number(6)),
    ("=A3", .text("x")), ("= sub( A1 , -1 ) ", .number(7)), ("=div(sum(A3:A1), 5)", .number(2)),
    ("=prod(A1:A2, mod(7, 4))", .number(72)), ("=mul(add(1, 2), Z99)", .number(0)),
    ("=", .failure(.syntax)), ("=sum(1", .failure(.syntax)), ("=A1 A2", .failure(.syntax)),
    ("=A100", .failure(.syntax)), ("=sum(A1:)", .failure(.syntax)), ("=sqrt(4)", .failure(.name)),
    ("=add(1)", .failure(.arguments)), ("=A1:A2", .failure(.arguments)),
    ("=sum(div(1, 0))", .failure(.number)),
    ("=B0", .failure(.cycle)),
  ])
  func aFormulaHasItsValue(text: String, value: CellValue) throws {
    #expect(try sheet(["A1": "6", "A2": "4", "A3": "x", "B0": text]).value(at: at("B0")) == value)
  }

  @Test func deepNestingIsRefused() {
    #expect(Formula(parsing: "=" + String(repeating: "sum(", count: 100_000)) == .constant(.failure(.syntax)))
  }

  @Test func aChangeEvaluatesOnlyItsDependentsOnceEachAndInOrder() throws {
    var sheet = try sheet(["A0": "1", "B0": "=A0", "C0": "=add(A0, B0)", "D0": "=E0", "E0": "9"])
    #expect(try sheet.set(at("A0"), to: "5").map(\.description) == ["A0", "B0", "C0"])
    #expect(try sheet.value(at: at("C0")) == .number(10))

    try sheet.set(at("B0"), to: "0")
    #expect(try sheet.set(at("A0"), to: "").map(\.description) == ["A0", "C0"])
  }

  @Test func randomEditsGiveTheValuesOfAFreshSheet() throws {
    var seed: UInt64 = 1
    func pick(_ options: [String]) -> String {
      seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return options[Int(seed >> 33) % options.count]
    }
    let names = ["A0", "A1", "A2", "B0", "B1", "B2"]
    var sheet = Sheet()
    for _ in 0..<500 {
      let (one, other) = (pick(names), pick(names))
      let texts = ["", "0", "3", "x", "=(", "=\(one)", "=div(\(one), \(other))", "=sum(\(one):\(other))"]
      try sheet.set(at(pick(names)), to: pick(texts))
      #expect(try Value(encoding: sheet).decoded(as: Sheet.self) == sheet)
    }
  }

  @Test func theSpreadsheetWorksWithoutItsFeature() throws {
    let edited = Store(Cells())
    let spreadsheet = Spreadsheet(sheet: try sheet(["B1": "7"])) {
      edited.send(.set(cell: $0.description, formula: $1))
    }
    let tester = ViewTester(spreadsheet, width: 30, height: 5)
    tester.press("down", "right")
    tester.expectText("B1  7")
    tester.press("enter")
    tester.type("5\n")
    #expect(try edited.state.sheet.value(at: at("B1")) == .number(75))
  }
}
