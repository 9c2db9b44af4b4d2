/// A path into JSON as jq spells it: `.a.b`, `.a[]`, `.a[0]`, `.a[-1]` or `.["a b"]`.
public struct ValuePath: Hashable, Sendable {
  package enum Step: Hashable, Sendable {
    case name(String)
    /// From the end, if it is negative.
    case index(Int)
    case each
  }

  package let steps: [Step]

  package init(steps: [Step]) { self.steps = steps }

  /// Creates the path of one member, whatever its name.
  public init(member name: String) { steps = [.name(name)] }

  /// Reads a path. An error says where it stops being one.
  public init(_ text: String) throws(FacetError) {
    guard text.first == "." else { throw FacetError(.invalid, "a path starts with a dot, as in .\(text)") }
    var rest = text == "." ? "" : text[...]
    self.init(taking: &rest)
    guard rest.isEmpty else {
      throw FacetError(
        .invalid, "cannot read the path \(text) at “\(rest)”; it may have .name, [0], [] and [\"any name\"]")
    }
  }

  /// Reads as many steps as `text` starts with, and leaves the rest.
  package init(taking text: inout Substring) {
    var (steps, rest) = ([Step](), text)
    while let step = rest.takeStep() {
      steps.append(step)
      text = rest
    }
    self.steps = steps
  }

  /// Whether it has `[]`, and so may lead to any number of values.
  public var isPlural: Bool { steps.contains(.each) }

  /// The name, if it is the path of one member.
  public var member: String? { if steps.count == 1, case .name(let name) = steps[0] { name } else { nil } }

  /// What it leads to: a list if it is plural, and `null` for nothing.
  public func value(in root: Value) -> Value {
    let values = steps.reduce([root]) { values, step in values.flatMap { step.values(in: $0) ?? [] } }
    return isPlural ? .array(values) : values.first ?? .null
  }

  /// All that it leads to. `[]` in an empty list or in `null` leads to nothing, which is no mistake.
  ///
  /// Throws if a step finds nothing in any of the values that it is taken from. `describe` says what is there
  /// instead, as in "is a list of 3".
  public func values(in roots: [Value], describe: (Value) -> String) throws(FacetError) -> [Value] {
    var values = roots
    for (count, step) in steps.enumerated() {
      let found = values.compactMap(step.values)
      if let first = values.first, found.isEmpty {
        let place = count == 0 ? "the top" : ValuePath(steps: Array(steps.prefix(count))).description
        throw FacetError(.notFound, "\(self) matches nothing: \(place) \(describe(first))")
      }
      values = found.flatMap(\.self)
    }
    return values
  }
}

extension ValuePath: CustomStringConvertible {
  /// Its plainest spelling.
  public var description: String {
    let text = steps.map(\.spelling).joined()
    return text.first == "." ? text : "." + text
  }
}

extension ValuePath.Step {
  /// What a name or a position leads to.
  package func value(in value: Value) -> Value? { self == .each ? nil : values(in: value)?.first }

  fileprivate func values(in value: Value) -> [Value]? {
    switch (self, value) {
    case (.name(let name), _): return value[name].map { [$0] }
    case (.index(let index), .array(let all)):
      let position = index < 0 ? index + all.count : index
      return all.indices.contains(position) ? [all[position]] : nil
    case (.each, .array(let all)): return all
    case (.each, .object(let members)): return members.map(\.value)
    case (.each, .null): return []
    default: return nil
    }
  }

  fileprivate var spelling: String {
    switch self {
    case .name(let name) where !name.isEmpty && name.allSatisfy(\.isInMemberName): ".\(name)"
    case .name(let name): "[\(Value.string(name).json)]"
    case .index(let index): "[\(index)]"
    case .each: "[]"
    }
  }
}

extension Character {
  fileprivate var isInMemberName: Bool { isLetter || isNumber || "_-@$".contains(self) }
}

extension Substring {
  fileprivate mutating func takeStep() -> ValuePath.Step? {
    if first == "." {
      removeFirst()
      if first == "\"" { return takeString().map(ValuePath.Step.name) }
      if case let name = take(while: \.isInMemberName), !name.isEmpty { return .name(String(name)) }
    }
    guard popFirst() == "[" else { return nil }
    _ = take { $0 == " " }
    let step: ValuePath.Step? =
      switch first {
      case "]": .each
      case "\"": takeString().map(ValuePath.Step.name)
      default: Int(take { $0.isNumber || $0 == "-" }).map(ValuePath.Step.index)
      }
    _ = take { $0 == " " }
    return popFirst() == "]" ? step : nil
  }

  private mutating func takeString() -> String? {
    var isEscaped = false
    let end = unicodeScalars.dropFirst().firstIndex { scalar in
      defer { isEscaped = !isEscaped && scalar == "\\" }
      return !isEscaped && scalar == "\""
    }
    guard let end = end.map(unicodeScalars.index(after:)) else { return nil }
    defer { self = self[end...] }
    return try? Value(json: String(self[..<end])).string
  }

  private mutating func take(while isTaken: (Character) -> Bool) -> Substring {
    let taken = prefix(while: isTaken)
    self = self[taken.endIndex...]
    return taken
  }
}
