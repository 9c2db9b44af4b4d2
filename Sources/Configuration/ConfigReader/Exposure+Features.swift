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
    let calls = addresses.isEmpty ? nil : Exposure("\(instance.id) calls \(typed)", written.node.value)
    return [Exposure(of: instance, manifest: manifest, written: written), calls].compactMap(\.self)
  }

  /// What a feature would run. A manifest marks the settings that hold commands as `verbatim`; with none so
  /// marked, a feature that may start programs is taken to start them always.
  private init?(of instance: Configuration.Instance, manifest: Manifest, written: Field) {
    let isProcess = if case .process = manifest.implementation { true } else { false }
    guard isProcess || manifest.capabilities.contains(Program.capability) else { return nil }
    let inert: [SettingType] = [.int, .number, .bool, .duration]
    let deciding = manifest.settings.filter { setting in
      if case .enumeration = setting.type { return false }
      return !inert.contains(setting.type) && instance.settings[setting.name] != .null
        && written.entry(named: setting.name)?.isOverride != true
    }
    let commands = deciding.filter(\.isVerbatim).map {
      $0.isSecret ? String.secretMask : $0.type.spelling(of: instance.settings[$0.name] ?? .null)
    }
    let runsAny = deciding.contains { $0.isVerbatim && $0.type.mayRun(instance.settings[$0.name] ?? .null) }
    guard runsAny || (!isProcess && !manifest.settings.contains(where: \.isVerbatim)) else {
      return nil
    }
    // As typed, so that a value from the environment may change without a new decision.
    let details = deciding.map { ($0.name, written.entry(named: $0.name)?.node.value ?? .null) }
    let what = commands.isEmpty ? "may run programs" : "runs \(commands.joined(separator: "; "))"
    self.init("\(instance.id) \(what)", [.string(manifest.id), .object(Value.Object(details))])
  }
}

extension SettingType {
  /// Whether a verbatim value could start a program. An object whose one command is left out cannot.
  fileprivate func mayRun(_ value: Value) -> Bool {
    guard case .object(let fields) = self, fields.contains(where: \.isVerbatim) else { return true }
    return fields.contains { $0.isVerbatim && value[$0.name] != .null }
  }
}
