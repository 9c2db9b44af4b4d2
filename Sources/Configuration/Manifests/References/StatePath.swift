/// A place in a feature's view state, as in `pods.row.NAME` or `disks.rows[0]["Mounted on"]`.
package struct StatePath: Hashable, Sendable {
  package enum Step: Hashable, Sendable {
    case name(String)
    case index(Int)
  }

  package let feature: String
  package let steps: [Step]

  package init(feature: String, steps: [Step]) { (self.feature, self.steps) = (feature, steps) }

  /// Reads a path from the start of `text`, and leaves what follows it. Returns `nil` if none starts there.
  package init?(taking text: inout Substring) throws(FacetError) {
    var rest = text
    feature = rest.takeName()
    guard !feature.isEmpty, rest.first == "." else { return nil }
    var steps: [Step] = []
    while let first = rest.first, first == "." || first == "[" {
      if first == "." { rest.removeFirst() }
      if rest.first == "[" {
        steps.append(try rest.takeBracketed())
      } else if case let name = rest.takeName(), !name.isEmpty {
        steps.append(.name(name))
      } else {
        throw FacetError(.invalid, "a name must follow the dot")
      }
    }
    (self.steps, text) = (steps, rest)
  }

  /// What it leads to, unless that is absent or `null`.
  package func value(in state: Value) -> Value? {
    let (value, count) = follow(in: state)
    return count == steps.count ? value : nil
  }

  /// What is there instead, if the path names a field that a mapping on the way lacks.
  package func explainAbsence(in state: Value) -> String? {
    let (value, count) = follow(in: state)
    guard count < steps.count, case .name(let name) = steps[count], let members = value.object,
      members[name] == nil, case let hint = name.suggestion(from: Array(members.keys)), !hint.isEmpty
    else { return nil }
    // A field that is `nil` may be left out of a state, so there only a likely slip is worth a mention.
    guard count > 0 || name.nearestMatch(in: members.keys) != nil else { return nil }
    return "\(Self.spelling(feature, steps.prefix(count))) has no \(name.quoted)\(hint)"
  }

  /// Whether it leads to nothing where a field with almost that name is.
  package func isLikelySlip(in state: Value) -> Bool {
    let (value, count) = follow(in: state)
    guard count < steps.count, case .name(let name) = steps[count], let members = value.object else {
      return false
    }
    return members[name] == nil && name.nearestMatch(in: members.keys) != nil
  }

  /// The last value on the way, and how many steps led to it.
  private func follow(in state: Value) -> (value: Value, count: Int) {
    var value = state
    for (count, step) in steps.enumerated() {
      let next =
        switch step {
        case .name(let name): value[name]
        case .index(let index): value.array?.dropFirst(index).first
        }
      guard let next, !next.isNull else { return (value, count) }
      value = next
    }
    return (value, steps.count)
  }
}

extension StatePath: CustomStringConvertible {
  package var description: String { Self.spelling(feature, steps[...]) }

  package static func spelling(_ feature: String, _ steps: ArraySlice<Step>) -> String {
    steps.enumerated().reduce(feature) { text, entry in
      // Without a dot after the feature, it would be a variable's name.
      let start = entry.offset == 0 ? "." : ""
      switch entry.element {
      case .name(let name) where !name.isEmpty && name.allSatisfy(\.isInName): return "\(text).\(name)"
      case .name(let name): return "\(text)\(start)[\(Value.string(name).json)]"
      case .index(let index): return "\(text)\(start)[\(index)]"
      }
    }
  }
}

extension Character {
  var isInName: Bool { isLetter || isNumber || self == "_" || self == "-" }
}

extension Substring {
  fileprivate mutating func takeName() -> String {
    let name = prefix(while: \.isInName)
    self = self[name.endIndex...]
    return String(name)
  }

  fileprivate mutating func takeBracketed() throws(FacetError) -> StatePath.Step {
    // A quoted name may hold a bracket, so each is tried as the end.
    for end in indices.prefix(1_024) where self[end] == "]" {
      let inside = try? Value(json: String(self[..<end].dropFirst()))
      guard
        let step = inside?.string.map(StatePath.Step.name)
          ?? inside?.int.flatMap({ $0 < 0 ? nil : .index($0) })
      else { continue }
      self = self[end...].dropFirst()
      return step
    }
    throw FacetError(
      .invalid, #"brackets hold a position, as in [0], or a quoted name, as in ["Mounted on"]"#)
  }
}
