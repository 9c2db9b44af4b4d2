/// A path into JSON as jq spells it: `.a.b`, `.a[]`, `.a[0]`, `.a[-1]` or `.["a b"]`.
public struct ValuePath: Sendable {
  private enum Step {
    case name(String)
    case index(Int)
    case each
  }

  private static let namesShown = 12

  private let text: String
  /// Each step, with the text that comes before it.
  private var steps: [(step: Step, lead: Substring)] = []

  /// Reads a path. An error says where it stops being one.
  public init(_ text: String) throws(FacetError) {
    self.text = text
    guard text.first == "." else { throw FacetError(.invalid, "a path starts with a dot, as in .\(text)") }
    var rest = text == "." ? "" : text[...]
    while !rest.isEmpty {
      let start = rest
      guard let step = Self.takeStep(from: &rest) else {
        throw FacetError(
          .invalid,
          "cannot read the path \(text) at “\(start)”; it may have .name, [0], [] and [\"any name\"]")
      }
      steps.append((step, text[..<start.startIndex]))
    }
  }

  private static func takeStep(from rest: inout Substring) -> Step? {
    if rest.hasPrefix(".[") || rest.hasPrefix(".\"") {
      rest.removeFirst()
    } else if rest.first == "." {
      let name = rest.dropFirst().prefix { $0.isLetter || $0.isNumber || "_-@$".contains($0) }
      rest = rest[name.endIndex...]
      return name.isEmpty ? nil : .name(String(name))
    }
    if rest.first == "\"" { return takeString(from: &rest).map(Step.name) }
    guard rest.popFirst() == "[" else { return nil }
    var step = Step.each
    if rest.first == "\"" {
      guard let name = takeString(from: &rest) else { return nil }
      step = .name(name)
    } else if case let digits = rest.prefix(while: { $0 != "]" }), !digits.isEmpty {
      guard let index = Int(digits) else { return nil }
      (step, rest) = (.index(index), rest[digits.endIndex...])
    }
    return rest.popFirst() == "]" ? step : nil
  }

  private static func takeString(from rest: inout Substring) -> String? {
    for end in rest.indices.dropFirst() where rest[end] == "\"" {
      guard let name = try? Value(json: String(rest[...end])).string else { continue }
      rest = rest[end...].dropFirst()
      return name
    }
    return nil
  }

  /// Whether it has `[]`, and so may lead to any number of values.
  var isPlural: Bool { steps.contains { if case .each = $0.step { true } else { false } } }

  /// The name, if it is a path of one name.
  var onlyName: String? { if steps.count == 1, case .name(let name) = steps[0].step { name } else { nil } }

  /// All that it leads to. `[]` in an empty list or in `null` leads to nothing, which is no mistake.
  ///
  /// Throws if a step finds nothing in any of the values that it is taken from, and says what is there.
  public func values(in roots: [Value], secrets: SecretMask) throws(FacetError) -> [Value] {
    var values = roots
    for (step, lead) in steps {
      let found = values.compactMap { Self.take(step, from: $0) }
      if let first = values.first, found.isEmpty {
        let place = lead.isEmpty ? "the top" : String(lead)
        throw FacetError(.notFound, "\(text) matches nothing: \(place) \(Self.describe(first, secrets))")
      }
      values = found.flatMap(\.self)
    }
    return values
  }

  /// What it leads to from one record: a list if it is plural, and `null` for nothing.
  public func value(in record: Value) -> Value {
    let values = steps.reduce([record]) { values, next in
      values.flatMap { Self.take(next.step, from: $0) ?? [] }
    }
    return isPlural ? .array(values) : values.first ?? .null
  }

  private static func take(_ step: Step, from value: Value) -> [Value]? {
    switch (step, value) {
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

  private static func describe(_ value: Value, _ secrets: SecretMask) -> String {
    switch value {
    case .object(let members) where !members.isEmpty: "has \(list(members.keys))"
    case .array(let all): "is a list of \(all.count)"
    default: "is \(secrets.excerpt(of: value.json.utf8))"
    }
  }

  static func list(_ names: [String]) -> String {
    names.prefix(namesShown).joined(separator: ", ") + (names.count > namesShown ? ", …" : "")
  }
}

extension Value {
  /// How it reads in a cell: a string as it is, `null` as nothing, a list with commas, and the rest as JSON.
  public var cellText: String {
    switch self {
    case .string(let text): text
    case .null: ""
    case .double(let number): NumberStyle.exact(number)
    case .array(let all): all.map { $0.array == nil ? $0.cellText : $0.json }.joined(separator: ", ")
    default: json
    }
  }
}
