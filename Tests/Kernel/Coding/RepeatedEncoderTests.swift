import Testing

@testable import FacetKernel

struct RepeatedEncoderTests {
  /// Counts how often it is encoded.
  private struct Witness: Codable, Sendable {
    @TaskLocal static var count = Locked(0)

    var number = 0

    func encode(to encoder: any Encoder) throws {
      Self.count.withLock { $0 += 1 }
      try number.encode(to: encoder)
    }
  }

  private struct Row: Codable, Sendable {
    var title = "row"
    @Transient var isOpen = false
  }

  private struct State: Codable, Sendable {
    var single = Witness()
    var many = (0..<100).map(Witness.init)
    var rows = [Row(), Row()]
    var chosen: Row? = Row()
    var names: [String: Int] = [:]
    var lines = ChunkedArray<Int>()
    @Transient var draft = ""
  }

  private func encodings(omitsUnsaved: Bool, after change: (inout State) -> Void) throws -> Int {
    var (encoder, state) = (RepeatedEncoder<State>(omitsUnsaved: omitsUnsaved), State())
    _ = try encoder.encode(state)
    change(&state)
    let count = Locked(0)
    let value = try Witness.$count.withValue(count) { try encoder.encode(state) }
    #expect(try value == Value(encoding: state, omittingUnsaved: omitsUnsaved))
    return count.current
  }

  @Test func aChangeToTransientFieldsAloneIsNotEncoded() throws {
    let count = try encodings(omitsUnsaved: true) {
      ($0.draft, $0.rows[1].isOpen) = ("milk", true)
      $0.chosen?.isOpen = true
      $0.lines.append(1)
    }
    #expect(count == 0)
  }

  @Test(arguments: [false, true]) func ofALongArrayOnlyWhatHasChangedIsEncodedAgain(omitsUnsaved: Bool) throws
  {
    #expect(try encodings(omitsUnsaved: omitsUnsaved) { $0.single.number = 1 } == 1)
    #expect(try encodings(omitsUnsaved: omitsUnsaved) { $0.many[99].number = 0 } == 2)
    #expect(try encodings(omitsUnsaved: omitsUnsaved) { $0.many.insert(Witness(number: -1), at: 40) } == 2)
    #expect(try encodings(omitsUnsaved: omitsUnsaved) { $0.many.remove(at: 3) } == 1)
    #expect(try encodings(omitsUnsaved: omitsUnsaved) { $0.many.reverse() } == 101)
  }

  @Test func anyRunOfChangesIsEncodedAsItWouldBeAfresh() throws {
    let changes: [(inout State, Int) -> Void] = [
      { $0.draft = "\($1)" }, { $0.many[$1].number += 1 }, { $0.rows[$1 % 2].title = "\($1)" },
      { $0.rows[$1 % 2].isOpen.toggle() }, { $0.chosen = $1 == 0 ? nil : $0.rows[$1 % 2] },
      { $0.names["a"] = $1 }, { $0.lines.append($1) }, { $0.rows += Array(repeating: Row(), count: $1) },
      { $0.many.insert(Witness(number: $1), at: 30 * $1) }, { $0.many.remove(at: 20 * $1) },
    ]
    var random = SeededGenerator(seed: 1)
    var (encoder, state) = (RepeatedEncoder<State>(omitsUnsaved: true), State())
    for _ in 0..<200 {
      changes.randomElement(using: &random)?(&state, Int.random(in: 0..<3, using: &random))
      #expect(try encoder.encode(state) == Value(encoding: state, omittingUnsaved: true))
    }
  }

  @Test func aTypeThatSavesAnUnsavedFieldByItselfIsEncoded() throws {
    struct Keeper: Encodable, Sendable {
      enum CodingKeys: CodingKey { case lines, draft }
      var lines = ChunkedArray<Int>()
      @Transient var draft = ""

      func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(Array(lines), forKey: .lines)
        try fields.encode(_draft, forKey: .draft)
      }
    }
    var encoder = RepeatedEncoder<Keeper>(omitsUnsaved: true)
    _ = try encoder.encode(Keeper())
    #expect(try encoder.encode(Keeper(lines: [1])) == ["lines": [1]])
  }

  @Test func anObjectThatChangesInPlaceIsEncoded() throws {
    final class Box: Encodable, @unchecked Sendable { var number = 0 }
    struct Holder: Encodable, Sendable {
      let boxes = Array(repeating: Box(), count: 20)
      @Transient var revision = 0
    }
    var (encoder, holder) = (RepeatedEncoder<Holder>(omitsUnsaved: true), Holder())
    _ = try encoder.encode(holder)
    (holder.boxes[0].number, holder.revision) = (1, 1)
    #expect(try encoder.encode(holder)["boxes"]?.array?.last == ["number": 1])
  }
}
