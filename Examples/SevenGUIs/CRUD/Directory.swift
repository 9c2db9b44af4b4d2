struct Person: Codable, Equatable, Identifiable {
  let id: Int
  var name: String
  var surname: String
}

/// The domain. It knows nothing of Facet, or of how it is shown.
struct Directory: Codable, Equatable {
  private var people = [
    Person(id: 1, name: "Hans", surname: "Emil"),
    Person(id: 2, name: "Max", surname: "Mustermann"),
    Person(id: 3, name: "Roman", surname: "Tisch"),
  ]
  private var lastID = 3

  /// Those whose surname starts with `prefix`, in any letter case.
  func people(withSurnamePrefix prefix: String) -> [Person] {
    people.filter { $0.surname.lowercased().hasPrefix(prefix.lowercased()) }
  }

  mutating func create(name: String, surname: String) {
    lastID += 1
    people.append(Person(id: lastID, name: name, surname: surname))
  }

  mutating func update(_ person: Person) {
    if let position = people.firstIndex(where: { $0.id == person.id }) { people[position] = person }
  }

  mutating func delete(_ id: Person.ID) { people.removeAll { $0.id == id } }
}
