import FacetKernel
import Testing

struct SamplesTests {
  private struct Switches: Codable, Hashable {
    var isOn: Bool
    var size: Forms.Size
    var level = 0
  }

  @Test func samplesAreDistinctCappedAndTheSameOnEveryRun() throws {
    let samples = Samples<Forms.Record>().prefix(30)
    #expect(try Set(samples.map { try Value(encoding: $0) }).count == 30)
    #expect(Samples<Forms.Record>().prefix(5) == Array(samples.prefix(5)))
    #expect(Samples<Forms.Record>().prefix(-1) == [])
  }

  @Test func everyFieldVariesWithinTheFirstTwo() {
    let samples = Samples<Switches>().prefix(2)
    #expect(
      samples == [
        Switches(isOn: false, size: .small, level: 0), Switches(isOn: true, size: .large, level: 1),
      ])
  }

  @Test func fieldsAreCombinedUntilThereAreNoMore() {
    let samples = Samples<Switches>().values([10, 20, 30], for: \.level).prefix(100)
    #expect(Set(samples).count == 12)
    #expect(Set(samples.map(\.level)) == [10, 20, 30])
  }

  @Test func wholeValuesComeFirstAndAValidatorMendsOrDrops() {
    let given = Switches(isOn: true, size: .small, level: -99)
    let samples = Samples().including([given]).validated { sample in
      guard sample.isOn else { throw FacetError(.invalid, "off") }
      return Switches(isOn: true, size: sample.size, level: abs(sample.level))
    }
    .prefix(6)
    #expect(samples.first?.level == 99)
    #expect(samples.count == 6)
    #expect(samples.allSatisfy { $0.isOn && $0.level >= 0 })
  }

  @Test func recursiveTypesEnd() {
    #expect(Samples<Forms.Tree>().prefix(10).contains { !$0.branches.isEmpty })
    let formulas = Samples<Forms.Formula>().prefix(5)
    #expect(formulas.contains(.empty))
    #expect(formulas.contains { if case .sum = $0 { true } else { false } })
  }

  @Test func aNestedTypeBringsItsOwnSamples() {
    #expect(
      Set(Samples<Forms.Contact>().prefix(10).map(\.email.address)) == ["a@example.com", "b@example.com"])
  }

  @Test func elementsOfAListHaveDistinctIDs() {
    struct Row: Codable { let id: Int }
    for rows in Samples<[Row]>().prefix(20) { #expect(Set(rows.map(\.id)).count == rows.count) }
  }
}
