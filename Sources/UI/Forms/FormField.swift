/// A label and a control in a ``Form``, with what is wrong with its value.
///
///     FormField("Email", text: person.email).required()
///       .check(person.email.value.contains("@"), or: "An address has an @.")
public struct FormField: Sendable {
  /// What a form gives a field's control.
  struct Context: Sendable {
    /// The text of a number as it was typed, which may not be one yet.
    let typed: Binding<String?>
    /// Whether changes are refused. Disabling a field of text would turn the next letters into commands.
    let isLocked: Bool
    let onEnter: @Sendable () -> Void

    func guarding(_ text: Binding<String>) -> Binding<String> {
      isLocked ? Binding(text.value) { _ in } : text
    }
  }

  let label: String
  private(set) var help = ""
  /// Whether its control is one stop for the focus, and so can say when it has it.
  private(set) var isPlain = true
  let control: @Sendable (Context) -> AnyView

  private var isEmpty = false
  private var problem: String?
  private var misreading: @Sendable (_ typed: String) -> String? = { _ in nil }

  private init(_ label: String, control: @escaping @Sendable (Context) -> AnyView) {
    (self.label, self.control) = (label, control)
  }

  /// Creates a field of text. With more than one of `lines`, Enter begins a new line.
  public init(
    _ label: String, text: Binding<String>, placeholder: String = "", isSecure: Bool = false, lines: Int = 1
  ) {
    self.init(label) { context in
      lines > 1 && !isSecure
        ? TextEditor(placeholder, text: context.guarding(text)).frame(height: lines).label(label)
        : TextField(placeholder, text: context.guarding(text), isSecure: isSecure, onSubmit: context.onEnter)
          .label(label)
    }
    isEmpty = text.value.allSatisfy(\.isWhitespace)
  }

  /// Creates a field for a whole number. What is not one stays in the field, and keeps the form from being sent.
  public init(_ label: String, number: Binding<Int>) {
    self.init(label, number, expected: "Enter a whole number.") { Int($0) }
  }

  /// Creates a field for a number, written with a point.
  public init(_ label: String, number: Binding<Double>) {
    self.init(label, number, expected: "Enter a number, such as 1.5.") { text in
      Double(text).flatMap { $0.isFinite ? $0 : nil }
    }
  }

  /// Creates a toggle. If it is required, it must be on.
  public init(_ label: String, isOn: Binding<Bool>) {
    self.init(label) { Toggle(isOn: isOn).disabled($0.isLocked) }
    isEmpty = !isOn.value
  }

  /// Creates a choice from a list that drops down. By default an option's title is its description.
  public init<Option: Equatable>(
    _ label: String, selection: Binding<Option>, options: [Option], title: (Option) -> String = { "\($0)" }
  ) {
    let select = Select(selection: selection, options: options, title: title)
    self.init(label) { select.disabled($0.isLocked) }
    isEmpty = !options.contains(selection.value)
  }

  /// Creates a field around any other control.
  public init(_ label: String, @ViewBuilder content: () -> AnyView) {
    let view = VStack(content: content)
    self.init(label, control: { view.disabled($0.isLocked) })
    isPlain = false
  }

  private init<Number: Equatable & CustomStringConvertible>(
    _ label: String, _ number: Binding<Number>, expected: String,
    parse: @escaping @Sendable (String) -> Number?
  ) {
    @Sendable func read(_ text: String) -> Number? {
      let words = text.split(whereSeparator: \.isWhitespace)
      return words.count == 1 ? parse(String(words[0])) : nil
    }
    self.init(label) { context in
      // Where the feature has another value than the one that was typed, that is what would be sent.
      let typed = context.typed.value.flatMap { (read($0) ?? number.value) == number.value ? $0 : nil }
      let text = Binding(typed ?? number.value.description) { text in
        context.typed.value = text
        if let value = read(text) { number.value = value }
      }
      return TextField(text: context.guarding(text), onSubmit: context.onEnter).label(label)
    }
    misreading = { read($0) == nil ? expected : nil }
  }

  /// Keeps the form from being sent while the field is empty.
  public func required(_ message: String = "This is required.") -> FormField { check(!isEmpty, or: message) }

  /// Keeps the form from being sent unless a condition holds. Of several that do not, the first is shown.
  public func check(_ isValid: Bool, or message: String) -> FormField {
    var field = self
    if !isValid { field.problem = problem ?? message }
    return field
  }

  /// Shows a note under the control.
  public func help(_ text: String) -> FormField {
    var field = self
    field.help = text
    return field
  }

  func problem(typed: String?) -> String? { typed.flatMap(misreading) ?? problem }
}

/// Builds a form's fields from statements.
@resultBuilder
public struct FormBuilder {
  /// Takes one field.
  public static func buildExpression(_ field: FormField) -> [FormField] { [field] }

  /// Joins the statements of a block.
  public static func buildBlock(_ fields: [FormField]...) -> [FormField] { fields.flatMap { $0 } }

  /// Supports `if` without `else`.
  public static func buildOptional(_ fields: [FormField]?) -> [FormField] { fields ?? [] }

  /// Supports the first branch of `if` or `switch`.
  public static func buildEither(first fields: [FormField]) -> [FormField] { fields }

  /// Supports the other branch.
  public static func buildEither(second fields: [FormField]) -> [FormField] { fields }

  /// Supports `for`.
  public static func buildArray(_ fields: [[FormField]]) -> [FormField] { fields.flatMap { $0 } }
}
