/// Orders the states that were played, so that a short list shows much.
enum SampleRanking {
  /// What a view might draw differently, such as that some item is completed or that no dialog is open.
  private struct Trait: Hashable {
    let path: String
    let value: Value
    /// Whether it is of the elements of a list, rather than of what the person is in the middle of.
    let isContent: Bool
  }

  /// How many elements of a list are enough for a preview.
  private static let fullList = 4

  /// First the state with the most content and the least else going on, and then the initial one, which must lead
  /// `states`. Each after that shows the most that none before it has.
  static func best<State>(_ count: Int, of states: [State], shownAs show: (State) -> Value) -> [State] {
    guard count > 0 else { return [] }
    var seen: Set<Value> = []
    var rest = states.compactMap { state -> (state: State, traits: Set<Trait>)? in
      let value = show(state)
      return seen.insert(value).inserted ? (state, Set(traits(of: value, at: "", isContent: false))) : nil
    }
    var chosen = [rest.removeFirst()]
    let initial = chosen[0].traits
    func worth(_ traits: Set<Trait>) -> Int {
      traits.subtracting(initial).reduce(0) { $0 + ($1.isContent ? 4 : -1) }
    }
    if let first = rest.map({ worth($0.traits) }).indexOfMaximum {
      chosen.insert(rest.remove(at: first), at: 0)
    }
    var shown = Set(chosen.flatMap(\.traits))
    while chosen.count < count, let next = rest.map({ $0.traits.subtracting(shown).count }).indexOfMaximum,
      !rest[next].traits.isSubset(of: shown)
    {
      shown.formUnion(rest[next].traits)
      chosen.append(rest.remove(at: next))
    }
    return (chosen + rest).prefix(count).map(\.state)
  }

  private static func traits(of value: Value, at path: String, isContent: Bool) -> [Trait] {
    func trait(_ value: Value, isContent: Bool = isContent) -> Trait {
      Trait(path: path, value: value, isContent: isContent)
    }
    switch value {
    case .array(let elements):
      // The screens of a stack hide the content.
      let areContent = isContent || !path.contains("/stack")
      return (0..<min(elements.count, fullList)).map { trait(.int($0), isContent: areContent) }
        + elements.flatMap { traits(of: $0, at: path + "/*", isContent: areContent) }
    case .object(let members):
      let isStack = members["entries"] != nil && members["nextID"] != nil
      return [trait([:])]
        + members.flatMap {
          traits(of: $0.value, at: "\(path)/\(isStack ? "stack" : $0.key)", isContent: isContent)
        }
    case .string(let text):
      let isMadeUp = PlausibleValues.texts.contains(text) || text.contains(where: \.isNumber)
      return [trait(isMadeUp ? "text" : value)]
    default: return [trait(value.double.map { .int($0 > 0 ? 1 : $0 < 0 ? -1 : 0) } ?? value)]
    }
  }
}

extension [Int] {
  /// The first, if several are equal.
  fileprivate var indexOfMaximum: Int? { self.max().flatMap(firstIndex) }
}
