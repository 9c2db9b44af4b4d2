extension Template {
  /// The references that are bound as parameters, and so may be `NULL`.
  var boundReferences: [Reference] {
    if context == .json, let soleReference { return [soleReference] }
    guard context == .sql, let roles = try? SQLScanner.roles(in: self) else { return [] }
    return zip(references, roles).filter { $1 == .value }.map(\.0)
  }

  /// The SQL as `{text, parameters}`. `typed` has the values that are not texts.
  func statement(with texts: [Reference: String], typed: [Reference: Value]) throws(FacetError) -> Value {
    var roles: ArraySlice<SQLScanner.Role>
    do { roles = try SQLScanner.roles(in: self)[...] } catch { throw FacetError(.invalid, error.message) }
    var (text, parameters) = ("", [Value]())
    for part in parts {
      switch part {
      case .text(let plain): text += plain
      case .reference(let reference):
        let value = texts[reference] ?? ""
        switch roles.removeFirst() {
        case .value:
          // Each use is a parameter of its own, as PostgreSQL gives a parameter one type.
          parameters.append(typed[reference] ?? .string(value))
          text += "$\(parameters.count)"
        case .name where value.isEmpty:
          throw FacetError(.invalid, "\(reference.path) is empty, so it names no table or column")
        case .name: text += value.replacingBytes(of: "\"", with: "\"\"")
        case .whole: text += value
        case .comment: break
        }
      }
    }
    return ["text": .string(text), "parameters": .array(parameters)]
  }
}
