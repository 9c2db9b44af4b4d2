extension Schema {
  /// The schema as a JSON Schema document, draft 2020-12.
  package var jsonSchema: Value {
    var writer = JSONSchemaWriter()
    var document = writer.write(self)
    if !writer.definitions.isEmpty { document["$defs"] = .object(writer.definitions) }
    return .object(document)
  }
}

private struct JSONSchemaWriter {
  var definitions = Value.Object()
  private var recursive: Set<Schema.TypeName> = []

  mutating func write(_ schema: Schema) -> Value.Object {
    switch schema {
    case .any: return [:]
    case .bool: return ["type": "boolean"]
    case .number: return ["type": "number"]
    case .string: return ["type": "string"]
    case .integer(64, isSigned: true): return ["type": "integer"]
    case .integer(64, isSigned: false): return ["type": "integer", "minimum": 0]
    case .integer(let bits, let isSigned):
      let minimum = isSigned ? -1 << (bits - 1) : 0
      return ["type": "integer", "minimum": .int(minimum), "maximum": .int(minimum + 1 << bits - 1)]
    case .date: return ["type": "number", "description": "Seconds since 1970."]
    case .duration: return ["type": "number", "description": "Seconds."]
    case .uuid: return ["type": "string", "format": "uuid"]
    case .url: return ["type": "string", "format": "uri-reference"]
    case .data: return ["type": "string", "contentEncoding": "base64"]
    case .optional(let wrapped): return ["anyOf": [.object(write(wrapped)), ["type": "null"]]]
    case .array(let element): return ["type": "array", "items": .object(write(element))]
    case .map(let element): return ["type": "object", "additionalProperties": .object(write(element))]
    case .choice(_, let values): return ["enum": .array(values)]
    case .object(let name, let fields): return define(name, as: write(fields))
    case .union(let name, let cases):
      let options = cases.map { Value.object(write([.init(name: $0.name, schema: .object([], $0.fields))])) }
      return define(name, as: ["oneOf": .array(options)])
    case .reference(let name):
      recursive.insert(name)
      return ["$ref": .string("#/$defs/" + HTTP.escape(name.joined(separator: ".")))]
    }
  }

  private mutating func write(_ fields: [Schema.Field]) -> Value.Object {
    let required = fields.filter { if case .optional = $0.schema { false } else { true } }
    return [
      "type": "object",
      "properties": .object(Value.Object(fields.map { ($0.name, .object(write($0.schema))) })),
      "required": .array(required.map { .string($0.name) }),
    ]
  }

  /// Also files a type's schema under `$defs`, if something inside it referred back to it.
  private mutating func define(_ name: Schema.TypeName, as body: Value.Object) -> Value.Object {
    if recursive.contains(name) { definitions[name.joined(separator: ".")] = .object(body) }
    return body
  }
}
