/// One thing that a form asks for. Whatever its control, it holds a text.
struct ArgumentField {
  enum Control: Equatable {
    case line(isSecret: Bool)
    case lines(Int)
    case toggle
    /// They are `nil` until a command has printed them. An empty one stands for none.
    case options([String]?)
  }

  let name: String
  var help = ""
  /// What to type, for a field with no help.
  let prompt: String
  var control: Control
  var mayBeEmpty = false
  var text = ""
  /// What it started with. One line of it is selected, so that typing replaces it: 2 after 5 must not make 52.
  var prefill = ""
  var problem: String?
  /// What a text stands for, given the options that were offered. Throws what is wrong with it.
  let read: (String, _ options: [String]?) throws(FacetError) -> Value

  var options: [String]? { if case .options(let options) = control { options } else { nil } }
}

extension ArgumentField {
  /// For an argument of a plugin's action, which the plugin checks.
  init(_ argument: Pane.Argument) {
    var form = argument.form
    if case .optional(let wrapped) = form { form = wrapped }
    let isOptional = form != argument.form
    let control: Control =
      switch form {
      case .bool: isOptional ? .options(["true", "false"]) : .toggle
      case .choice(_, let values): .options(values.map { $0.string ?? $0.json })
      default: .line(isSecret: Credentials.isSureName(argument.name))
      }
    self.init(name: argument.name, prompt: argument.prompt, control: control, mayBeEmpty: isOptional) {
      text, _ in
      argument.value(from: text)
    }
    if control == .toggle { text = "false" }
  }

  /// For an argument that a manifest declares.
  init(_ setting: Setting, of action: Manifest.Action, in workspace: Workspace) {
    var (setting, alone) = (setting, action)
    setting.alternative = nil
    alone.arguments = [setting]
    let hasValue = setting.isRequired || setting.defaultValue != nil && !setting.isSecret
    let schema = Schema(setting, in: [])
    let argument = Pane.Argument(name: setting.name, form: hasValue ? schema : .optional(schema))
    let plain = ArgumentField(argument)
    self.init(
      name: setting.name, help: setting.help, prompt: plain.prompt,
      control: setting.isSecret ? .line(isSecret: true) : plain.control, mayBeEmpty: !hasValue
    ) { [unowned workspace, setting, alone] text, _ throws(FacetError) in
      guard !setting.isRequired || !text.allSatisfy(\.isWhitespace) else {
        throw FacetError(.invalid, "\(setting.name.quoted) cannot be empty")
      }
      let value = argument.value(from: text)
      _ = try workspace.resolve([setting.name: value], of: alone)
      return value
    }
    text = (setting.isSecret ? nil : setting.defaultValue).map { $0.string ?? $0.json } ?? plain.text
    prefill = text
  }

  /// For an input of a config's action.
  init(_ input: ConfigAction.Input, of prepared: PreparedAction) {
    let (setting, usual) = (input.setting, prepared.defaultText(of: input))
    let control: Control =
      switch setting.type {
      case _ where input.options != nil: .options(nil)
      case .bool: .toggle
      case .enumeration(let choices): .options(choices)
      case _ where setting.isSecret: .line(isSecret: true)
      // A field of one line would join the lines that a cell has.
      default:
        (input.lines ?? (usual?.contains(where: \.isNewline) == true ? 5 : nil)).map(Control.lines)
          ?? .line(isSecret: false)
      }
    let prompt = Pane.Argument(name: input.name, form: Schema.Field(setting, in: []).schema).prompt
    self.init(
      name: input.name, help: setting.help, prompt: prompt, control: control, mayBeEmpty: input.mayBeEmpty
    ) {
      text, options throws(FacetError) in
      // A secret's default is not shown, so nobody can have meant to clear it.
      let value = prepared.value(typed: text.isEmpty && setting.isSecret ? usual ?? "" : text, for: input)
      try prepared.check(value, as: input, options: input.options == nil ? nil : options ?? [])
      return value
    }
    text = setting.isSecret ? "" : usual ?? (control == .toggle && input.prefill == nil ? "false" : "")
    prefill = text
  }
}
