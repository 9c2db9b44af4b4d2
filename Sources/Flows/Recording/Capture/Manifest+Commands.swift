import FacetWorkspace

extension Manifest {
  /// The words of the commands that an instance with these settings may run: its own, and those that it is given.
  func commands(in values: Value.Object) -> [String] {
    let given = SettingType.object(settings).commands(in: .object(values))
    guard case .process(let command, _) = implementation else { return given }
    return command + given
  }
}

extension SettingType {
  fileprivate func commands(in value: Value) -> [String] {
    switch self {
    case .command: (value.array ?? [value]).compactMap(\.string)
    case .list(let item): (value.array ?? []).flatMap(item.commands)
    case .map(let item): (value.object ?? [:]).flatMap { item.commands(in: $0.value) }
    case .object(let fields): fields.flatMap { $0.type.commands(in: value[$0.name] ?? .null) }
    default: []
    }
  }
}
