import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetWorkspace

struct PatchTests {
  /// The operations between two values, having checked that they lead from one to the other.
  private func patch(_ old: Value, _ new: Value, sourceLocation: SourceLocation = #_sourceLocation) throws
    -> [Value]
  {
    var patch = Patch()
    new.addChanges(since: old, to: &patch)
    #expect(try old.applying(patch: patch.operations) == new, sourceLocation: sourceLocation)
    return patch.operations
  }

  private func patch(_ rows: [Value], after change: (inout [Value]) -> Void) throws -> [Value] {
    var changed = rows
    change(&changed)
    return try patch(.array(rows), .array(changed))
  }

  enum Rows: CaseIterable {
    case identified, anonymous, repeating

    func row(_ number: Int) -> Value {
      switch self {
      case .identified: ["id": .int(number), "title": "row \(number)"]
      case .anonymous: ["title": "row \(number)"]
      case .repeating: ["title": "row \(number * number % 7)"]
      }
    }

    var thousand: [Value] { (0..<1_000).map(row) }
  }

  @Test(arguments: Rows.allCases) func changingOneRowSendsItsField(rows: Rows) throws {
    var changed = try #require(rows.row(500).object)
    changed["title"] = "new"
    #expect(
      try patch(rows.thousand) { $0[500] = .object(changed) } == [
        ["op": "replace", "path": "/500/title", "value": "new"]
      ])
  }

  @Test(arguments: Rows.allCases) func insertingRemovingOrMovingOneRowIsOneOperation(rows: Rows) throws {
    #expect(
      try patch(rows.thousand) { $0.insert("new", at: 7) } == [["op": "add", "path": "/7", "value": "new"]])
    #expect(try patch(rows.thousand) { $0.remove(at: 7) } == [["op": "remove", "path": "/7"]])
    #expect(
      try patch(rows.thousand) { $0.insert($0.remove(at: 7), at: 900) } == [
        ["op": "move", "from": "/7", "path": "/900"]
      ])
    #expect(
      try patch(rows.thousand) { $0.insert($0.remove(at: 903), at: 2) } == [
        ["op": "move", "from": "/903", "path": "/2"]
      ])
  }

  @Test(arguments: Rows.allCases) func aWindowThatScrollsByOneSendsOneRow(rows: Rows) throws {
    #expect(
      try patch(.array((0..<50).map(rows.row)), .array((1..<50).map(rows.row) + ["new"])) == [
        ["op": "remove", "path": "/0"], ["op": "add", "path": "/49", "value": "new"],
      ])
  }

  @Test func aRowThatMovesAndChangesIsNotSentAgain() throws {
    let operations = try patch(Rows.identified.thousand) {
      $0.remove(at: 3)
      $0.append(["id": 3, "title": "done"])
    }
    #expect(
      operations == [
        ["op": "move", "from": "/3", "path": "/999"],
        ["op": "replace", "path": "/999/title", "value": "done"],
      ])
  }

  @Test func anArrayThatChangedThroughoutIsSentWhole() throws {
    #expect(try patch(Rows.identified.thousand) { $0 = [] } == [["op": "replace", "path": "", "value": []]])
    #expect(
      try patch([1, 2, 3, 4], [5, 6, 7, 8]) == [["op": "replace", "path": "", "value": [5, 6, 7, 8]]])
  }

  @Test func namesAreEscapedInPointers() throws {
    #expect(try patch([:], ["a/~b": 1]) == [["op": "add", "path": "/a~1~0b", "value": 1]])
  }

  @Test func anyValueLeadsToAnyOther() throws {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<2_000 {
      let (old, new) = (Value.random(using: &generator), Value.random(using: &generator))
      #expect(try patch(old, new).isEmpty == (old == new))
    }
  }

  @Test(arguments: Rows.allCases) func randomEditsCostAtMostTwoOperationsEach(rows: Rows) throws {
    var generator = SeededGenerator(seed: 2)
    for _ in 0..<200 {
      let edits = Int.random(in: 1...8, using: &generator)
      let operations = try patch((0..<40).map(rows.row)) { changed in
        for _ in 0..<edits {
          let (origin, target) = (Int(generator.next() % 30), Int(generator.next() % 30))
          switch generator.next() % 3 {
          case 0: changed.remove(at: origin)
          case 1: changed.insert(.int(origin), at: target)
          default: changed.insert(changed.remove(at: origin), at: target)
          }
        }
      }
      #expect(operations.count <= 2 * edits)
    }
  }

  @Test func editsRearrangeAnyArrayIntoAnyOther() {
    var generator = SeededGenerator(seed: 3)
    for round in 0..<400 {
      let (length, kinds) = (round.isMultiple(of: 10) ? 150 : 12, UInt64(1 + round % 200))
      func array() -> [UInt64] {
        (0..<Int.random(in: 0...length, using: &generator)).map { _ in generator.next() % kinds }
      }
      let (old, new) = (array(), array())
      let alignment = EditScript(from: old, to: new)
      var places: [Int?] = Array(old.indices)
      for edit in alignment.edits {
        switch edit {
        case .remove(let position): places.remove(at: position)
        case .insert(_, let position): places.insert(nil, at: position)
        case .move(let origin, let position): places.insert(places.remove(at: origin), at: position)
        }
      }
      #expect(places == alignment.sources)
    }
  }

  @Test(arguments: [3, 20_000]) func comparisonsGrowWithTheLengthAndNotItsSquare(kinds: Int) {
    struct Counted: Hashable {
      let number: Int
      let comparisons: Locked<Int>

      func hash(into hasher: inout Hasher) { hasher.combine(number) }

      static func == (left: Self, right: Self) -> Bool {
        left.comparisons.withLock { $0 += 1 }
        return left.number == right.number
      }
    }
    var generator = SeededGenerator(seed: 4)
    let comparisons = Locked(0)
    let old = (0..<20_000).map { Counted(number: $0 % kinds, comparisons: comparisons) }
    #expect(EditScript(from: old, to: old.shuffled(using: &generator)).edits.count < old.count)
    #expect(comparisons.current < 50 * old.count)
  }

  @Test(.enabled(if: SharedData.isPresent)) func eachDocumentOfThePublicSuiteLeadsToItsExpectedOne() throws {
    let suite = try Value(json: Project.text(at: SharedData.path("json-patch.json")))
    let pairs = try #require(suite.array).compactMap { test in
      test["expected"].map { (test["doc"] ?? .null, $0) }
    }
    #expect(!pairs.isEmpty)
    for (old, new) in pairs { #expect(try patch(old, new).isEmpty == (old == new)) }
  }
}
