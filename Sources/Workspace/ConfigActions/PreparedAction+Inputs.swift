// The answers to an action's `ask`: their defaults, their options, and what they must be.
extension PreparedAction {
  typealias Options = [String: [String]]

  private static let optionsTimeout = Duration.seconds(30)

  /// What an input has until it is changed, as a person would type it. It is `nil` for none, and for `NULL`.
  func defaultText(of input: ConfigAction.Input) -> String? {
    guard let prefill = input.prefill else { return input.setting.defaultValue.map { $0.string ?? $0.json } }
    if prefill.parts.count == 1, prefill.references.first.flatMap({ values.typed[$0] }) == .null {
      return nil
    }
    guard let text = try? values.render(prefill) else { return nil }
    // As databases and programs print them.
    let truths = [
      "1": true, "t": true, "yes": true, "true": true, "0": false, "f": false, "no": false, "false": false,
    ]
    return input.setting.type == .bool ? truths[text.lowercased()].map(String.init) ?? text : text
  }

  /// What typed text stands for. A text that had a value and was cleared is empty, and all else that is empty is none.
  func value(typed text: String, for input: ConfigAction.Input) -> Value {
    guard text.isEmpty else {
      return Pane.Argument(name: input.name, form: Schema(input.setting, in: [])).value(from: text)
    }
    return input.setting.type == .string && defaultText(of: input) != nil ? "" : .null
  }

  /// A client's arguments, with the defaults for those that it left out.
  func checked(_ given: Value.Object, options: Options) throws(FacetError) -> Value.Object {
    var all = given
    for input in action.inputs {
      if all[input.name] ?? .null == .null {
        all[input.name] =
          input.prefill == nil
          ? input.setting.defaultValue : value(typed: defaultText(of: input) ?? "", for: input)
      }
      guard all[input.name] != nil else { continue }
      try check(all[input.name] ?? .null, as: input, options: options[input.name])
    }
    return try resolved(all)
  }

  /// Throws what is wrong with one answer.
  func check(_ value: Value, as input: ConfigAction.Input, options: [String]?) throws(FacetError) {
    let name = input.name.quoted
    if value.isNull || value.string?.allSatisfy(\.isWhitespace) == true {
      // A cell that is empty may stay so.
      let isAsItWas =
        input.prefill != nil && input.setting.type != .string && defaultText(of: input) ?? "" == ""
      guard input.mayBeEmpty || isAsItWas else { throw FacetError(.invalid, "\(name) cannot be empty") }
      if value.isNull || value == "" { return }
    }
    var alone = input.setting
    alone.alternative = nil
    _ = try resolved([input.name: value], as: [alone])
    let text = value.string ?? value.json
    if input.prefill != nil, let usual = defaultText(of: input) {
      // What stands for such a cell is not the cell, and writing it back would replace that.
      let isBlob = action.kind == .sql && text == usual && text.wholeMatch(of: /X'[0-9A-F]*'/) != nil
      guard !isBlob, !(usual.contains("\u{FFFD}") && text.contains("\u{FFFD}")) else {
        throw FacetError(.invalid, "\(name) holds bytes that are not UTF-8 text, which this would change")
      }
      // A config may spell a choice in any letter case, but a cell that does so has another value.
      if case .enumeration(let choices) = input.setting.type, !choices.contains(text) {
        throw FacetError(.invalid, "\(name) must be one of its options")
      }
    }
    if let options, !options.contains(text) {
      throw FacetError(.invalid, "\(name) must be one of its options")
    }
    if let pattern = input.pattern, (try? Regex(pattern).wholeMatch(in: text)) == nil {
      throw FacetError(.invalid, "\(name) must match \(pattern)")
    }
  }

  /// Answers in the form that settings have. One that is `null` stays so, whatever its default.
  func resolved(_ answers: Value.Object, as settings: [Setting]? = nil) throws(FacetError) -> Value.Object {
    var form = Manifest(
      id: action.name, name: action.name, implementation: .feature(typeName: ""),
      capabilitiesPosition: action.declaration.position)
    form.settings = settings ?? action.settings
    for index in form.settings.indices { form.settings[index].defaultValue = nil }
    workspace.secrets.add(SettingType.object(form.settings).secrets(in: .object(answers)))
    do {
      return try workspace.factory.resolveSettings(form, answers)
    } catch {
      throw FacetError(.invalid, workspace.secrets.masking(FacetError(error).message))
    }
  }

  /// Runs the command that prints an input's options.
  func loadOptions(
    _ command: TemplatedValue, then completion: @escaping (Result<[String], FacetError>) -> Void
  ) {
    let program: Program
    do throws(FacetError) {
      let directory = action.kind == .sql ? nil : try place.map(values.render)?.string
      program = .run(try values.render(command).decoded(), directory: directory, timeout: Self.optionsTimeout)
    } catch {
      return completion(.failure(error))
    }
    let call = Call(feature: feature, request: program, viewer: viewer)
    let (respond, secrets) = (
      workspace.router.makeWorld(forJobsOf: feature, by: scope.person).respond, workspace.secrets
    )
    _ = workspace.background.perform(
      {
        let output: Program.Output = try await respond(call).typed(for: call)
        guard output.status == 0 else {
          let said = String(strippingANSI: output.stderr).split(whereSeparator: \.isNewline).last.map {
            ": \($0)"
          }
          throw FacetError(
            .failed, secrets.masking("its options' command exited with status \(output.status)\(said ?? "")"))
        }
        return String(strippingANSI: output.stdout).optionLines
      }, then: completion)
  }

  /// Calls `completion` at once if no input has a command for its options.
  func loadAllOptions(
    after loaded: Options = [:], then completion: @escaping (Result<Options, FacetError>) -> Void
  ) {
    guard let input = action.inputs.first(where: { $0.options != nil && loaded[$0.name] == nil }),
      let command = input.options
    else { return completion(.success(loaded)) }
    loadOptions(command) { outcome in
      switch outcome {
      case .success(let options):
        loadAllOptions(after: loaded.merging([input.name: options]) { $1 }, then: completion)
      case .failure(let error): completion(.failure(error))
      }
    }
  }
}

extension Workspace {
  /// The arguments of a plugin's action as the plugin gets them. Throws if its manifest does not allow them.
  func resolve(_ arguments: Value.Object, of action: Manifest.Action) throws(FacetError) -> Value.Object {
    guard let declared = action.arguments else { return arguments }
    do {
      return try factory.resolveArguments(action, arguments)
    } catch {
      // A form checks each field before anything is sent, and so before its secrets are known.
      secrets.add(SettingType.object(declared).secrets(in: .object(arguments)))
      throw FacetError(.invalid, secrets.masking(FacetError(error).message))
    }
  }

  /// Learns an action's secret arguments, before anything writes them down.
  func noteSecrets(in arguments: Value.Object, of action: String, sentTo id: String) {
    guard !arguments.isEmpty else { return }
    let instance = firstScope.instance(id)
    guard let inputs = instance?.entry.action(named: action)?.settings else {
      secrets.add(Credentials.inFields(of: .object(arguments)))
      guard let declared = instance?.manifest.declaringArguments(action)?.arguments else { return }
      return secrets.add(SettingType.object(declared).secrets(in: .object(arguments)))
    }
    secrets.add(SettingType.object(inputs).secrets(in: .object(arguments)))
  }
}
