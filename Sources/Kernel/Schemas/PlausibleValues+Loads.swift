extension PlausibleValues {
  /// A state in which each ``Loadable`` and each ``Paged`` that was empty has been filled.
  mutating func finishingLoads(in value: Value, of schema: Schema) -> Value {
    switch (schema, value) {
    case (.optional(let inner), _): return finishingLoads(in: value, of: inner)
    case (.array(let inner), .array(let elements)):
      return .array(elements.map { finishingLoads(in: $0, of: inner) })
    case (.union(let name, let cases), .object(let members)):
      let finished = members.map { key, value in
        (key, finishingLoads(in: value, of: .object(name, cases.fields(of: key) ?? [])))
      }
      return .object(Value.Object(finished))
    case (.object(let name, let fields), .object(var members)):
      if name.count == 1, name[0].hasPrefix("Loadable<"), members["value"]?.isNull != false {
        members["value"] = fields.schema(of: "value").flatMap { self.value(of: $0, depth: 1) }
      } else if name.count == 1, name[0].hasPrefix("Paged<"), members["count"] == 0,
        case .array(.object(_, let chunk)) = fields.schema(of: "chunks"),
        let rows = chunk.schema(of: "rows").flatMap({ self.value(of: $0, depth: 1) })?.array, !rows.isEmpty
      {
        (members["count"], members["selection"]) = (.int(rows.count), 0)
        members["chunks"] = [["start": 0, "rows": .array(rows)]]
      } else {
        for field in fields {
          members[field.name] = members[field.name].map { finishingLoads(in: $0, of: field.schema) }
        }
      }
      return .object(members)
    default: return value
    }
  }
}

extension [Schema.Field] {
  fileprivate func schema(of name: String) -> Schema? { first { $0.name == name }?.schema }
}
