extension Schema {
  /// What the form of a state says of a path into it.
  package enum Lookup: Equatable {
    case declared
    /// It leads into data of any form, such as a table's row.
    case open
    case missing(explanation: String)
  }

  package func lookUp(_ path: StatePath) -> Lookup {
    var schema = self
    for (count, step) in path.steps.enumerated() {
      while case .optional(let wrapped) = schema { schema = wrapped }
      switch (schema, step) {
      case (.array(let element), .index), (.array(let element), .each): schema = element
      case (.object(_, let fields), .name(let name)) where !fields.isEmpty:
        guard let field = fields.first(where: { $0.name == name }) else {
          let place = StatePath.spelling(path.feature, path.steps.prefix(count))
          return .missing(
            explanation: "\(place) has no \(name.quoted)\(name.suggestion(from: fields.map(\.name)))")
        }
        schema = field.schema
      default: return .open
      }
    }
    return .declared
  }
}
