import FacetKernel

extension ConfigFile {
  /// Gathers what must be masked, from the variables that were expanded and from every setting and action.
  mutating func noteSecrets(variables: [String: String], besides known: [String]) {
    func credentials(in values: Value.Object, declared: [Setting]) -> [String] {
      SettingType.object(declared).credentials(in: .object(values), isWritten: true)
    }
    var found = known + variables.flatMap(Credentials.inVariable)
    for feature in features {
      found += credentials(in: feature.instance.settings, declared: feature.manifest.settings)
      for action in feature.instance.actions {
        let defaults = Value.Object(action.settings.map { ($0.name, $0.defaultValue ?? .null) })
        found += credentials(in: defaults, declared: action.settings)
        let type = action.kind == .http ? SettingType.object(RequestReader.settings) : .any
        found += type.credentials(in: action.operand.value, isWritten: true)
      }
    }
    for (name, settings) in backendSettings {
      found += credentials(in: configuration.backendSettings[name] ?? [:], declared: settings)
    }
    // A reference stands for a value that is masked once it is known.
    configuration.secrets = Set(found).filter { !$0.isEmpty && Reference.feature(at: $0[...]) == nil }
      .sorted()
    configuration.variables = Set(variables.values).filter { !$0.isEmpty }.sorted()
  }
}
