/// An action as Swift would write it, such as `set(value: 3)`, cut short if it is long.
package func describe(action: any Encodable) -> String {
  ((try? Value(encoding: action))?.spelledAsAction ?? "\(action)").shortened(to: 200)
}

extension Value {
  /// The encoded case of an enum, as Swift would write it.
  package var spelledAsAction: String {
    guard let members = object, members.count == 1, let fields = members[0].value.object else { return json }
    let arguments = fields.map { ($0.key.first == "_" ? "" : "\($0.key): ") + $0.value.spelledAsAction }
    return arguments.isEmpty ? members[0].key : "\(members[0].key)(\(arguments.joined(separator: ", ")))"
  }
}
