extension Workspace {
  /// The answers to an action's `ask`, checked as settings are, with their defaults.
  func checkedInputs(_ given: Value.Object, for action: ConfigAction) throws(FacetError) -> Value.Object {
    var form = Manifest(
      id: action.name, name: action.name, implementation: .feature(typeName: ""),
      capabilitiesPosition: action.declaration.position)
    form.settings = action.inputs
    secrets.add(SettingType.object(action.inputs).secrets(in: .object(given)))
    for input in action.inputs
    where input.isRequired && given[input.name]?.string?.allSatisfy(\.isWhitespace) == true {
      throw FacetError(.invalid, "\(input.name.quoted) cannot be empty")
    }
    do {
      return try factory.resolveSettings(form, given)
    } catch {
      throw FacetError(.invalid, secrets.masking(FacetError(error).message))
    }
  }

  /// Learns an action's secret arguments, before anything writes them down.
  func noteSecrets(in arguments: Value.Object, of action: String, sentTo id: String) {
    guard !arguments.isEmpty else { return }
    guard let inputs = firstScope.instance(id)?.entry.action(named: action)?.inputs else {
      return secrets.add(Credentials.inFields(of: .object(arguments)))
    }
    secrets.add(SettingType.object(inputs).secrets(in: .object(arguments)))
  }
}
