import FacetKernel

/// Reads an action's `ask`: inputs declared as settings are, with more that only a form needs.
struct AskReader {
  private static let lineCounts = 2...40

  let templates: TemplateCollector

  func inputs(_ field: Field) -> [ConfigAction.Input]? {
    field.entry(named: ConfigAction.confirmation)?.reportAtKey("that name is taken by 'confirm'")
    guard let entries = field.entries() else { return nil }
    let plain = entries.map {
      YAMLNode.Entry(key: $0.name, location: $0.keyLocation, value: declaration(of: $0))
    }
    let settings = field.replacingNode(
      with: YAMLNode(content: .mapping(plain), location: field.node.location)
    )
    .settingDeclarations()
    return settings.map { zip($0, entries).map(input) }
  }

  /// It less what a manifest could not say.
  private func declaration(of entry: Field) -> YAMLNode {
    guard case .mapping(let members) = entry.node.content else { return entry.node }
    let hasCommand = entry.entry(named: "values")?.isMapping == true
    let kept = members.compactMap { member -> YAMLNode.Entry? in
      var member = member
      switch member.key {
      case "pattern", "lines": return nil
      case "values" where hasCommand: return nil
      case "default" where hasReferences(entry.entry(named: "default")): return nil
      case "required" where entry.entry(named: "default") != nil: return nil
      case "type" where hasCommand && member.value.text == "enum":
        member.value.content = .scalar("string", isPlain: true)
      default: break
      }
      return member
    }
    return YAMLNode(content: .mapping(kept), location: entry.node.location)
  }

  private func hasReferences(_ field: Field?) -> Bool {
    !Field.references(in: field?.node.text ?? "").isEmpty
  }

  /// Unless it says otherwise, an input with no default must be given, and one named as `password` is secret.
  private func input(_ declared: Setting, _ entry: Field) -> ConfigAction.Input {
    let written = entry.entry(named: "default")
    let prefill = hasReferences(written) ? written.flatMap(templates.text) : nil
    let (hasDefault, required) = (
      declared.defaultValue != nil || prefill != nil, entry.entry(named: "required")?.bool()
    )
    var setting = declared.secretByName(unlessSaidIn: entry)
    setting.isRequired = !hasDefault && required != false
    var input = ConfigAction.Input(setting, mayBeEmpty: false)
    (input.prefill, input.options) = (prefill, entry.entry(named: "values").flatMap(options))
    input.mayBeEmpty = required.map { !$0 } ?? input.isEmptiable
    input.pattern = entry.entry(named: "pattern").flatMap(pattern)
    input.lines = entry.entry(named: "lines").flatMap { field in
      setting.type == .string && !setting.isSecret && input.options == nil
        ? field.int(in: Self.lineCounts)
        : field.reject("'lines' is only for a string that is typed in the open")
    }
    return input
  }

  private func options(_ field: Field) -> TemplatedValue? {
    guard field.isMapping, let command = field.fields(["run"])?.require("run") else { return nil }
    return templates.reading(command) { command.expanding(with: nil).command() }
  }

  private func pattern(_ field: Field) -> String? {
    guard let text = field.expanding(with: nil).string() else { return nil }
    do { _ = try Regex(text) } catch { return field.reject("this is no regular expression: \(error)") }
    return text
  }
}

extension ConfigAction.Input {
  /// Whether it may be empty if `required` does not say: a text with a default may be cleared.
  var isEmptiable: Bool {
    (setting.defaultValue != nil || prefill != nil) && setting.type == .string && options == nil
  }
}

extension Setting {
  /// An input that is named as `password` is secret, unless its declaration says otherwise.
  func secretByName(unlessSaidIn declaration: Field?) -> Setting {
    var input = self
    if declaration?.entry(named: "secret") == nil {
      input.isSecret = type == .string && Credentials.isSureName(name)
    }
    return input
  }
}
