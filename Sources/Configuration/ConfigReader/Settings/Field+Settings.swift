import FacetKernel

// Values of the types that manifests declare, in resolved form.
extension Field {
  /// Every one of `settings`: as written here, or else its default, or else `null`.
  package func settings(_ settings: [Setting], of owner: String) -> Value.Object? {
    guard let fields = fields(settings.map(\.name), noun: "setting", of: owner) else { return nil }
    var resolved = Value.Object()
    for setting in settings {
      if let field = fields[setting.name] {
        resolved[setting.name] = field.value(for: setting)
      } else if setting.isRequired {
        reportAtKey("\(owner) needs the setting \(setting.name.quoted)")
      } else {
        resolved[setting.name] = defaultValue(of: setting)
      }
    }
    guard resolved.count == settings.count else { return nil }
    for setting in settings {
      guard let other = setting.alternative else { continue }
      let given = [other, setting.name].filter { resolved[$0] != .null }
      let choice = "\(other.quoted) or \(setting.name.quoted)"
      if given.isEmpty { reportAtKey("\(owner) needs the setting \(choice)") }
      if given.count == 2 { fields[setting.name]?.reportAtKey("\(owner) takes \(choice), not both") }
    }
    return resolved
  }

  func value(for setting: Setting) -> Value? {
    let isHome = setting.type == .path && node.text == "~"
    if isNull, !node.isEmpty, !isHome, setting.isOptional { return .null }
    let field = setting.isVerbatim ? expanding(with: nil) : self
    guard let value = field.value(of: setting.type, asTyped: setting.isVerbatim) else { return nil }
    if setting.isSecret { expander?.hide(self, secrets: setting.secrets(in: value)) }
    if let minimum = setting.minimum, value.isLess(than: minimum) {
      return reject(expecting: "at least \(setting.type.spelling(of: minimum))")
    }
    if let maximum = setting.maximum, maximum.isLess(than: value) {
      return reject(expecting: "at most \(setting.type.spelling(of: maximum))")
    }
    return value
  }

  func value(of type: SettingType, asTyped: Bool = false) -> Value? {
    switch type {
    case .string: return string().map(Value.string)
    case .int: return int().map(Value.int)
    case .number: return number().map(Value.init(tidying:))
    case .bool: return bool().map(Value.bool)
    case .duration: return duration().map { .double($0.inSeconds) }
    case .path: return filePath().map(Value.string)
    case .any: return node.isEmpty ? reject(expecting: "a value") : value(asTyped: asTyped)
    case .command: return command()
    case .enumeration(let choices): return choice(choices, noun: "choice").map(Value.string)
    case .list(let element):
      return list()?.readAll { $0.value(of: element, asTyped: asTyped) }.map(Value.array)
    case .map(let element):
      let members = entries()?.readAll { entry in
        entry.value(of: element, asTyped: asTyped).map { (entry.name, $0) }
      }
      return members.map { .object(Value.Object($0)) }
    case .object(let fields): return settings(fields, of: subject).map(Value.object)
    }
  }

  private func command() -> Value? {
    let expected = "a shell command, or a list of a program and its arguments"
    guard !isMapping else { return reject(expecting: expected) }
    guard let words = oneOrMany().readAll({ $0.string() }) else { return nil }
    guard words.first?.isEmpty == false else { return reject(expecting: expected) }
    return isList ? .array(words.map(Value.string)) : .string(words[0])
  }

  /// A manifest keeps a default path as typed. It starts at the config that uses it.
  private func defaultValue(of setting: Setting) -> Value? {
    guard let value = setting.defaultValue else { return .null }
    if setting.isSecret {
      expander?.hide(child(node, name: setting.name, at: keyLocation), secrets: setting.secrets(in: value))
    }
    return setting.type.mapLeaves(of: value) { type, leaf in
      guard type == .path, let path = leaf.string, let resolved = resolve(path: path) else { return leaf }
      return .string(resolved)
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
