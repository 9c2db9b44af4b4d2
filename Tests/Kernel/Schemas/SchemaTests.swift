import FacetKernel
import Testing

enum Forms {
  enum Size: String, Codable {
    case small = "S"
    case large = "L"
  }

  indirect enum Formula: Codable, Equatable, Sendable {
    case sum(Formula, Formula)
    case number(value: Double)
    case empty
  }

  struct Tree: Codable, Equatable {
    var name: String
    var branches: [Tree]
  }

  struct Record: Codable, Equatable {
    let id: UUID
    var size: Size?
    var counts: [String: UInt8]
    var links: [URL?]
    var lines: ChunkedArray<Int>
    @Transient var isBusy: Bool
  }

  struct Email: Sampled, Equatable {
    let address: String
    static var samples: Samples<Email> {
      Samples().including([Email("a@example.com"), Email("b@example.com")])
    }

    init(_ address: String) { self.address = address }

    init(from decoder: any Decoder) throws {
      address = try String(from: decoder)
      guard address.contains("@") else { throw FacetError(.invalid, "no @") }
    }

    func encode(to encoder: any Encoder) throws { try address.encode(to: encoder) }
  }

  struct Contact: Codable, Equatable {
    var email: Email
    var isKnown: Bool
  }
}

struct SchemaTests {
  private func fields(_ members: KeyValuePairs<String, Schema>) -> [Schema.Field] {
    members.map { Schema.Field(name: $0.key, schema: $0.value) }
  }

  @Test func aStructNeedsNoAnnotation() {
    let expected = fields([
      "id": .uuid, "size": .optional(.choice(["Forms", "Size"], ["S", "L"])),
      "counts": .map(.integer(bits: 8, isSigned: false)), "links": .array(.optional(.url)),
      "lines": .object(["ChunkedArray<Swift.Int>"], fields(["count": .integer(bits: 64, isSigned: true)])),
      "isBusy": .bool,
    ])
    #expect(Schema(of: Forms.Record.self) == .object(["Forms", "Record"], expected))
  }

  @Test func enumsListTheirCasesAndRecursionBecomesAReference() {
    let name = ["Forms", "Formula"]
    let cases = [
      Schema.Case(name: "sum", fields: fields(["_0": .reference(name), "_1": .reference(name)])),
      Schema.Case(name: "number", fields: fields(["value": .number])), Schema.Case(name: "empty", fields: []),
    ]
    #expect(Schema(of: Forms.Formula.self) == .union(name, cases))
  }

  @Test func aRecursiveTypeIsDefinedOnceInJSONSchema() {
    let tree: Value = [
      "type": "object", "required": ["name", "branches"],
      "properties": [
        "name": ["type": "string"], "branches": ["type": "array", "items": ["$ref": "#/$defs/Forms.Tree"]],
      ],
    ]
    #expect(
      Schema(of: [Forms.Tree].self).jsonSchema == [
        "type": "array", "items": tree, "$defs": ["Forms.Tree": tree],
      ])
  }

  @Test func aTypeThatChecksItsInputIsDescribedThroughItsSamples() {
    #expect(
      Schema(of: Forms.Contact.self)
        == .object(["Forms", "Contact"], fields(["email": .string, "isKnown": .bool])))
  }

  @Test func aLocalTypeHasTheSameNameOnEveryRun() {
    enum Local: Codable { case only }
    #expect(
      Schema(of: Local.self) == .union(["SchemaTests", "Local"], [Schema.Case(name: "only", fields: [])]))
  }
}
