extension Template {
  /// The references that each one with `[]` stands for.
  package typealias Lists = [Reference: [Reference]]

  /// Its references that have `[]`.
  package var listReferences: [Reference] { references.filter(\.path.isList) }

  /// Whether it is one reference and nothing else.
  var soleReference: Reference? { parts.count == 1 ? references.first : nil }

  /// Why it cannot have the lists that it has, if it cannot. With `isRepeated`, it is used once for each element.
  package func listMistake(isRepeated: Bool) -> String? {
    guard let first = listReferences.first else { return nil }
    if isRepeated || context == .argument {
      return listReferences.first { $0.path.list != first.path.list }.map {
        "\(first) and \($0) go through different lists, which cannot be paired"
      }
    }
    return [.text, .json, .shell, .sql].contains(context)
      ? nil : "\(first) stands for several values, and there is room for only one here"
  }

  /// It with the elements of each list side by side: as words for the shell, and elsewhere with commas between.
  package func spreading(_ lists: Lists, separator: String = ", ") -> Template {
    guard !lists.isEmpty else { return self }
    let between = Part.text(context == .shell ? " " : separator)
    var spread = self
    spread.parts = parts.flatMap { part -> [Part] in
      guard case .reference(let reference) = part, let items = lists[reference] else { return [part] }
      return Array(items.flatMap { [between, .reference($0)] }.dropFirst())
    }
    return spread
  }

  /// It with one element in place of each list.
  func picking(_ index: Int, of lists: Lists) -> Template {
    spreading(lists.mapValues { Array($0.dropFirst(index).prefix(1)) })
  }

  /// It once for each element of its list.
  func repeated(over lists: Lists) -> [Template] {
    (0..<(listReferences.first.flatMap { lists[$0]?.count } ?? 1)).map { picking($0, of: lists) }
  }
}

extension TemplatedValue {
  /// It once for each element of the list that one of its members goes through, or else as it is.
  package func repeated(by member: String, over lists: Template.Lists) -> [TemplatedValue] {
    let leader = slots.filter { $0.place == [member] }.flatMap(\.template.listReferences).first
    guard let leader, let count = lists[leader]?.count else { return [self] }
    let paired = lists.filter { $0.key.path.list == leader.path.list }
    return (0..<count).map { index in
      TemplatedValue(value, slots: slots.map { Slot($0.template.picking(index, of: paired), at: $0.place) })
    }
  }
}
