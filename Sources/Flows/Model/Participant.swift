/// One of the viewers that take part in a flow, as an `as` step names it.
package struct Participant: Hashable, Sendable, CustomStringConvertible {
  /// Whose steps they are until an `as`.
  package static let first = Participant(person: .owner)

  package let person: Person
  /// Which of that person's viewers it is, from 1.
  var tab = 1

  package var description: String { tab == 1 ? person.name : "\(person.name), tab \(tab)" }

  /// The value of an `as` step that needs no config to say who it is. Once they are known, less will do.
  func written(isKnown: Bool = false) -> Value {
    var fields: Value.Object = ["name": .string(person.name)]
    if tab > 1 { fields["tab"] = .int(tab) }
    if !isKnown, person.access != .control { fields["access"] = .string(person.access.name) }
    if !isKnown, !person.groups.isEmpty { fields["groups"] = .array(person.groups.map(Value.string)) }
    return fields.count == 1 ? .string(person.name) : .object(fields)
  }
}

/// The people whom a config lets in to its page.
struct Team {
  let listed: [Person]
  /// What anybody else may do, or `nil` if nobody else is let in.
  let accessOfOthers: Person.Access?

  init(_ configuration: Configuration?) {
    func access(_ entry: Value?) -> Person.Access? {
      Person.Access.all.first { $0.name == entry?["access"]?.string }
    }
    let web = configuration?.backendSettings["web"]
    let people = web?["people"]?.object
    listed = (people ?? [:]).map { name, entry in
      Person(
        name: name, groups: entry["groups"]?.array?.compactMap(\.string) ?? [],
        access: access(entry) ?? .watch)
    }
    accessOfOthers = access(web?["proxy"]) ?? (people == nil ? .control : nil)
  }

  func person(named name: String) -> Person? {
    listed.first { $0.name == name } ?? accessOfOthers.map { Person(name: name, access: $0) }
  }
}
