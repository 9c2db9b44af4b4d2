import FacetConfig

extension StepReader {
  /// Reads `as`: a name, or a mapping that also says which tab it is and what its person may do.
  func participant(_ field: Field) -> Participant? {
    let fields = field.isMapping ? field.fields(["name", "tab", "access", "groups"]) : nil
    guard let named = field.isMapping ? fields?.require("name") : field, let name = named.nonEmptyString()
    else { return nil }
    guard name.printable == name else { return named.reject("a name has no control characters") }
    let level = fields?["access"]?.choice(Person.Access.all.map(\.name), noun: "access")
    let access = Person.Access.all.first { $0.name == level }
    let groups = fields?["groups"]?.oneOrMany().compactMap { $0.nonEmptyString() }
    let tab = fields?["tab"]?.int(in: 1...1_000) ?? 1

    if let met = known.people.first(where: { $0.name.lowercased() == name.lowercased() }) {
      guard met.name == name else { return named.reject("did you mean \(met.name.quoted)?") }
      guard access ?? met.access == met.access, groups ?? met.groups == met.groups else {
        return field.reject("\(name.quoted) already takes part, with other access or groups")
      }
      return Participant(person: met, tab: tab)
    }
    let usual = known.team.person(named: name)
    guard let access = access ?? usual?.access else {
      let advice = name.suggestion(from: known.team.listed.map(\.name) + [Person.owner.name])
      return named.reject("\(name.quoted) is not among the config's people\(advice)")
    }
    let person = Person(name: name, groups: groups ?? usual?.groups ?? [], access: access)
    known.people.append(person)
    return Participant(person: person, tab: tab)
  }

  /// Reads the `only` of a step or a rule.
  func medium(_ field: Field) -> Medium? {
    field.choice(Medium.allCases.map(\.rawValue), noun: "front end").flatMap(Medium.init)
  }
}
