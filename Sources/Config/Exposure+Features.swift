import FacetKernel

extension Exposure {
  /// What a feature would run, and the addresses that it would call.
  static func all(of instance: Configuration.Instance, manifest: Manifest, written: Field) -> [Exposure] {
    let addresses = manifest.settings.filter { $0.type.holds(.url) }.compactMap {
      written.entry(named: $0.name)
    }
    .filter { !$0.isOverride }
    // As typed, so that no value from the environment is shown.
    let typed = addresses.map { $0.node.text ?? $0.node.value.json }.joined(separator: ", ").shortened(
      to: 400)
    let shown = addresses.flatMap { field in
      manifest.settings.first { $0.name == field.name }?.type.addresses(in: field.node.value) ?? []
    }
    .map { "\(instance.id) calls \($0.shortened(to: 400))" }
    let calls =
      addresses.isEmpty
      ? nil
      : Exposure("\(instance.id) calls \(typed)", written.node.value, shown: shown.isEmpty ? nil : shown)
    return [Exposure(of: instance, manifest: manifest, written: written), calls].compactMap(\.self)
      + (manifest.capabilities.contains(HTTP.capability)
        ? certificateRules(in: written, of: instance.id) : [])
      + servers(of: instance, manifest: manifest, written: written)
  }

  /// A server gets the user's credentials, and has functions that act even in a read-only transaction.
  private static func servers(of instance: Configuration.Instance, manifest: Manifest, written: Field)
    -> [Exposure]
  {
    manifest.settings.filter { $0.type == .database }.compactMap { setting in
      guard let field = written.entry(named: setting.name), !field.isOverride,
        instance.settings[setting.name]?.string.flatMap(DatabaseAddress.init) != nil
      else { return nil }
      let summary = "\(instance.id) queries \(field.databaseName)"
      let queries = manifest.settings.filter { $0.type == .sql }.compactMap {
        written.entry(named: $0.name)?.node.text
      }
      return Exposure(
        summary, written.node.value, shown: [([summary + ":"] + queries).joined(separator: "\n")])
    }
  }

  /// What an `sql` action would do. Trust ends when its database changes, even if that is the feature's.
  init(of subject: String, written: Field, running query: Field, on database: Field?) {
    let summary = "\(subject) changes \(database?.databaseName ?? "its database")"
    self.init(
      summary, [written.node.value, database?.node.value ?? .null],
      shown: ["\(summary):\n\(query.node.text ?? "")"])
  }

  /// Each `insecure` and `ca_file` among the settings, however deep it is.
  static func certificateRules(in field: Field, of owner: String) -> [Exposure] {
    guard field.isMapping else { return [] }
    return (field.entries() ?? []).flatMap { entry -> [Exposure] in
      if entry.isMapping { return certificateRules(in: entry, of: "\(owner).\(entry.name)") }
      guard !entry.isOverride, !entry.isNull, let text = entry.node.text else { return [] }
      switch entry.name {
      case "insecure" where text.lowercased() != "false":
        return [Exposure("\(owner) is insecure: it accepts any certificate", .string(text))]
      case "ca_file":
        return [Exposure("\(owner) accepts the certificates that \(text) vouches for", .string(text))]
      default: return []
      }
    }
  }

  /// What a feature would run. A manifest marks the settings that hold commands as `verbatim`; with none so
  /// marked, a feature that may start programs is taken to start them always.
  private init?(of instance: Configuration.Instance, manifest: Manifest, written: Field) {
    let isProcess = if case .process = manifest.implementation { true } else { false }
    guard isProcess || manifest.capabilities.contains(Program.capability) else { return nil }
    let inert: [SettingType] = [.int, .number, .bool, .duration]
    let deciding = manifest.settings.filter { setting in
      if case .enumeration = setting.type { return false }
      let value = instance.settings[setting.name] ?? .null
      return !inert.contains(setting.type) && value != .null && value.bool == nil && value.double == nil
        && written.entry(named: setting.name)?.isOverride != true
    }
    let commands = deciding.filter(\.isVerbatim).map {
      $0.isSecret
        ? String.secretMask
        : $0.type.spelling(of: $0.type.withoutLaterBlanks(instance.settings[$0.name] ?? .null))
    }
    let runsAny = deciding.contains { $0.isVerbatim && $0.type.mayRun(instance.settings[$0.name] ?? .null) }
    guard runsAny || (!isProcess && !manifest.settings.contains(where: \.isVerbatim)) else {
      return nil
    }
    // As typed, so that a value from the environment may change without a new decision.
    let details = deciding.map { ($0.name, written.entry(named: $0.name)?.node.value ?? .null) }
    let what = commands.isEmpty ? "may run programs" : "runs \(commands.joined(separator: "; "))"
    let shown = deciding.filter(\.isVerbatim).flatMap { setting in
      setting.commands(in: instance.settings[setting.name] ?? .null).map {
        Self.line(setting.type == .command ? instance.id : "\(instance.id)'s \(setting.name)", runs: $0)
      }
    }
    self.init(
      "\(instance.id) \(what)", [.string(manifest.id), .object(Value.Object(details))],
      shown: shown.isEmpty ? nil : shown)
  }

  /// Says that something runs a command, as it would be typed in a shell. A script starts on a line of its own.
  static func line(_ subject: String, runs command: Value) -> String {
    let text = command.array?.map(\.shellWord).joined(separator: " ") ?? command.string ?? command.json
    return "\(subject) runs\(text.split(whereSeparator: \.isNewline).count > 1 ? ":\n" : " ")\(text)"
  }
}

extension Field {
  /// A database as it is typed, less any password.
  fileprivate var databaseName: String { node.text.map { DatabaseAddress($0)?.anonymous ?? $0 } ?? "" }
}

extension Setting {
  /// The verbatim parts of a value of this setting.
  fileprivate func commands(in value: Value) -> [Value] {
    guard isVerbatim, !value.isNull else { return [] }
    guard !isSecret else { return [.string(String.secretMask)] }
    guard case .object(let fields) = type, fields.contains(where: \.isVerbatim) else { return [value] }
    return fields.flatMap { $0.commands(in: value[$0.name] ?? .null) }
  }
}

extension Value {
  fileprivate var shellWord: String {
    let word = string ?? json
    let isPlain =
      !word.isEmpty && word.allSatisfy { $0.isLetter || $0.isNumber || "%+,-./:=@_${}".contains($0) }
    return isPlain ? word : "'\(word.replacing("'", with: #"'\''"#))'"
  }
}

extension SettingType {
  /// The addresses in a value as it is typed, where one alone may stand for a list or an object.
  fileprivate func addresses(in value: Value) -> [String] {
    guard holds(.url), !value.isNull else { return [] }
    switch (self, value) {
    case (.list(let item), .array(let items)): return items.flatMap(item.addresses)
    case (.map(let item), .object(let members)): return members.flatMap { item.addresses(in: $0.value) }
    case (.object(let fields), .object(let members)):
      return members.flatMap { key, member in
        fields.map(\.name).index(ofName: key).map { fields[$0].type.addresses(in: member) } ?? []
      }
    default: return [value.string ?? value.json]
    }
  }

  /// An object less the unset fields after its first command, so that a field which a release adds ends nobody's trust.
  fileprivate func withoutLaterBlanks(_ value: Value) -> Value {
    guard case .object(let fields) = self, var members = value.object else { return value }
    for field in fields.drop(while: { !$0.isVerbatim }).dropFirst() where members[field.name] == .null {
      members[field.name] = nil
    }
    return .object(members)
  }

  /// Whether a verbatim value could start a program. An object whose one command is left out cannot.
  fileprivate func mayRun(_ value: Value) -> Bool {
    guard case .object(let fields) = self, fields.contains(where: \.isVerbatim) else { return true }
    return fields.contains { $0.isVerbatim && value[$0.name] != .null }
  }
}
