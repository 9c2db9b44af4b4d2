/// A feature, and the ``ValuePath`` of one place in its view state, as in `pods.row.NAME` or `disks.rows[0]["Mounted on"]`.
package struct StatePath: Hashable, Sendable {
  package typealias Step = ValuePath.Step

  /// What a feature calls itself.
  package static let ownName = "self"

  package let feature: String
  package var steps: [Step]
  /// Whether the feature is written as ``ownName``.
  private var isOwn = false

  package init(feature: String, steps: [Step]) { (self.feature, self.steps) = (feature, steps) }

  /// Reads a path from the start of `text`, and leaves what follows it. Returns `nil` if none starts there.
  package init?(taking text: inout Substring) throws(FacetError) {
    var rest = text
    feature = String(rest.prefix(while: \.isInName))
    rest = rest.dropFirst(feature.count)
    guard !feature.isEmpty, rest.first == "." else { return nil }
    steps = ValuePath(taking: &rest).steps
    guard !rest.hasPrefix("["), !rest.hasPrefix(".[") else {
      throw FacetError(
        .invalid, #"brackets hold a position, as in [0], or a quoted name, as in ["Mounted on"]"#)
    }
    guard steps.count(where: { $0 == .each }) <= 1 else {
      throw FacetError(.invalid, "a path can have only one []")
    }
    guard rest.first != "." else { throw FacetError(.invalid, "a name must follow the dot") }
    text = rest
  }

  func owned(by owner: String) -> StatePath {
    guard feature == Self.ownName else { return self }
    var path = StatePath(feature: owner, steps: steps)
    path.isOwn = true
    return path
  }

  /// Whether it leads to a `null` inside something, as a row's cell is. A state's own `null` is a value yet to come.
  func isNullMember(in state: Value) -> Bool {
    let (value, count) = follow(in: state)
    return count > 0 && count == steps.count - 1 && steps[count].value(in: value)?.isNull == true
  }

  /// What it leads to, unless that is absent or `null`.
  package func value(in state: Value) -> Value? {
    guard !isList else { return .array(items(in: state).map { $0.value(in: state) ?? .null }) }
    let (value, count) = follow(in: state)
    return count == steps.count ? value : nil
  }

  /// The member of the state that it starts with.
  package var firstName: String? { if case .name(let name) = steps.first { name } else { nil } }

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
      guard let next = step.value(in: value), !next.isNull else { return (value, count) }
      value = next
    }
    return (value, steps.count)
  }
}

extension StatePath: CustomStringConvertible {
  package var description: String { Self.spelling(isOwn ? Self.ownName : feature, steps[...]) }

  package static func spelling(_ feature: String, _ steps: ArraySlice<Step>) -> String {
    steps.isEmpty ? feature : feature + ValuePath(steps: Array(steps)).description
  }
}

extension Character {
  var isInName: Bool { isLetter || isNumber || self == "_" || self == "-" }
}
