import FacetValues

// Values of the types that manifests declare, in resolved form.
extension Field {
  /// Every one of `settings`: as written here, or else its default, or else `null`.
  package func settings(_ settings: [Setting], noun: String = "setting", of owner: String) -> Value.Object? {
    guard let fields = fields(settings.map(\.name), noun: noun, of: owner) else { return nil }
    var resolved = Value.Object()
    for setting in settings {
      if let field = fields[setting.name] {
        resolved[setting.name] = field.value(for: setting)
      } else if setting.isRequired {
        reportAtKey("\(owner) needs the \(noun) \(setting.name.quoted)")
      } else {
        resolved[setting.name] = defaultValue(of: setting)
      }
    }
    guard resolved.count == settings.count else { return nil }
    for setting in settings {
      guard let other = setting.alternative else { continue }
      let given = [other, setting.name].filter { resolved[$0] != .null }
      let choice = "\(other.quoted) or \(setting.name.quoted)"
      if given.isEmpty { reportAtKey("\(owner) needs the \(noun) \(choice)") }
      if given.count == 2 { fields[setting.name]?.reportAtKey("\(owner) takes \(choice), not both") }
    }
    return resolved
  }

  package func value(for setting: Setting) -> Value? {
    let isHome = setting.type == .path && node.text == "~"
    if isNull, !node.isEmpty, !isHome, setting.isOptional { return .null }
    let field = setting.isVerbatim ? expanding(with: nil) : self
    guard let value = field.value(of: setting.type, asTyped: setting.isVerbatim) else { return nil }
    if setting.isSecret { expander?.hide(self) }
    // A number that is a text has references, and is checked once they have values.
    guard value.string == nil else { return value }
    if let minimum = setting.minimum, value.isLess(than: minimum) {
      return reject(expecting: "at least \(setting.type.spelling(of: minimum))")
    }
    if let maximum = setting.maximum, maximum.isLess(than: value) {
      return reject(expecting: "at most \(setting.type.spelling(of: maximum))")
    }
    return value
  }

  package func value(of type: SettingType, asTyped: Bool = false) -> Value? {
    if type.isScalar, case .template(let written) = template(of: type) { return written }
    if !type.isScalar, !type.holds(.command), !type.holds(.sql), let input = soleInput {
      return value(ofInput: input, as: type)
    }
    switch type {
    case .string, .url: return string().map(Value.string)
    case .header:
      guard let text = string() else { return nil }
      return text.utf8.contains { [0, 10, 13].contains($0) } ? reject(expecting: "one line") : .string(text)
    case .int: return int().map(Value.int)
    case .number: return number().map(Value.init(tidying:))
    case .bool: return bool().map(Value.bool)
    case .duration: return duration().map { .double($0.inSeconds) }
    case .path: return filePath(isOfData: true).map(Value.string)
    case .any: return node.isEmpty ? reject(expecting: "a value") : value(asTyped: asTyped)
    case .command: return command()
    case .sql: return statement()
    case .database: return database().map(Value.string)
    case .enumeration(let choices): return choice(choices, noun: "choice").map(Value.string)
    case .list(let element):
      return list()?.readAll { $0.value(of: element, asTyped: asTyped) }.map(Value.array)
    case .map(let element):
      let members = entries()?.readAll { entry in
        entry.value(of: element, asTyped: asTyped).map { (entry.name, $0) }
      }
      return members.map { .object(Value.Object($0)) }
    case .object(let fields):
      return (longForm(of: fields) ?? self).settings(fields, of: subject).map(Value.object)
    }
  }

  /// An object with one required field may be written as that field's value alone.
  private func longForm(of fields: [Setting]) -> Field? {
    let required = fields.filter(\.isRequired)
    guard isScalar, !isNull, required.count == 1 else { return nil }
    let entry = YAMLNode.Entry(key: required[0].name, location: node.location, value: node)
    return replacingNode(with: YAMLNode(content: .mapping([entry]), location: node.location))
  }

  package func command() -> Value? {
    let expected = "a shell command, or a list of a program and its arguments"
    guard !isMapping else { return reject(expecting: expected) }
    func word(_ field: Field) -> String? {
      guard
        case .template(let written) = field.commandTemplate(
          isShellLine: !isList, isProgram: field.name == "0")
      else { return field.string() }
      return written?.string
    }
    guard let words = oneOrMany().readAll(word) else { return nil }
    guard words.first?.isEmpty == false else { return reject(expecting: expected) }
    return isList ? .array(words.map(Value.string)) : .string(words[0])
  }

  /// A manifest keeps a default path as typed. It starts at the config that uses it.
  private func defaultValue(of setting: Setting) -> Value? {
    guard let value = setting.defaultValue else { return .null }
    if setting.isSecret { expander?.hide(child(node, name: setting.name, at: keyLocation)) }
    return setting.type.mapLeaves(of: value) { type, leaf in
      guard let path = leaf.string, type == .path || type == .database && DatabaseAddress(path) == nil,
        let resolved = resolve(path: path)
      else { return leaf }
      return .string(resolved)
    }
  }
}

extension SettingType {
  fileprivate var isScalar: Bool {
    switch self {
    case .list, .map, .object, .command, .any: false
    default: true
    }
  }
}

extension Value {
  /// Whole numbers are compared as such: doubles cannot tell the largest apart.
  func isLess(than other: Value) -> Bool {
    if let left = int, let right = other.int { return left < right }
    return (double ?? 0) < (other.double ?? 0)
  }
}
