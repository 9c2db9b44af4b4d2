import FacetKernel

/// An action as Swift would write it, such as `set(value: 3)`, cut short if it is long.
package func describe(action: any Encodable) -> String {
  func spell(_ value: Value) -> String {
    guard let members = value.object, members.count == 1, let fields = members[0].value.object else {
      return value.json
    }
    let arguments = fields.map { $0.key.first == "_" ? spell($0.value) : "\($0.key): \(spell($0.value))" }
    return arguments.isEmpty ? members[0].key : "\(members[0].key)(\(arguments.joined(separator: ", ")))"
  }
  let text = (try? Value(encoding: action)).map(spell) ?? "\(action)"
  return text.count > 200 ? text.prefix(200) + "…" : text
}
