import FacetKernel

/// The named parameters of a request. `null` counts as absent, and an error names the parameter.
package struct Params {
  private let members: Value.Object

  package init(_ params: Value) throws(FacetError) {
    switch params {
    case .object(let members): self.members = members
    case .null, .array([]): members = [:]
    default: throw FacetError(.invalid, "'params' must be an object, not \(params.summary)")
    }
  }

  package subscript(name: String) -> Value? { members[name].flatMap { $0.isNull ? nil : $0 } }

  package func string(_ name: String) throws(FacetError) -> String {
    guard let text = try read(name, "a string", \.string) else { throw missing(name) }
    return text
  }

  package func bool(_ name: String) throws(FacetError) -> Bool? { try read(name, "true or false", \.bool) }

  package func int(_ name: String) throws(FacetError) -> Int? { try read(name, "a whole number", \.int) }

  package func object(_ name: String) throws(FacetError) -> Value.Object? {
    try read(name, "an object", \.object)
  }

  package func strings(_ name: String) throws(FacetError) -> [String]? {
    try read(name, "a list of strings") { value in
      value.array.flatMap { $0.allSatisfy { $0.string != nil } ? $0.compactMap(\.string) : nil }
    }
  }

  private func read<Typed>(_ name: String, _ expectation: String, _ convert: (Value) -> Typed?)
    throws(FacetError)
    -> Typed?
  {
    guard let value = self[name] else { return nil }
    guard let typed = convert(value) else {
      throw FacetError(.invalid, "'\(name)' must be \(expectation), not \(value.summary)")
    }
    return typed
  }

  private func missing(_ name: String) -> FacetError {
    let slip = name.nearestMatch(in: members.keys.filter { $0 != name }).map { "; found \($0.quoted)" }
    return FacetError(.invalid, "'\(name)' is missing from 'params'\(slip ?? "")")
  }
}
