/// A choice of one option, from a list that drops down.
///
///     Select("Method", selection: send.binding(state.method, Action.method), options: ["GET", "POST"])
public struct Select: View {
  /// A `dropDownPicker` node, around a picker for clients that do not know it.
  public let body: AnyView

  /// Creates a select. By default an option's title is its description.
  public init<Option: Equatable>(
    _ label: String = "", selection: Binding<Option>, options: [Option],
    title: (Option) -> String = { "\($0)" }
  ) {
    let optional = Binding(Optional(selection.value)) { if let option = $0 { selection.value = option } }
    self.init(label, selection: optional, options: options, placeholder: "", title: title)
  }

  /// Creates a select that shows a placeholder until something is chosen.
  public init<Option: Equatable>(
    _ label: String = "", selection: Binding<Option?>, options: [Option], placeholder: String,
    title: (Option) -> String = { "\($0)" }
  ) {
    let props = Value.Object(present: [
      "label": .nonEmpty(label), "options": .array(options.map { .string(title($0)) }),
      "selection": selection.value.flatMap(options.firstIndex).map(Value.int),
    ])
    let select = [EventHandler(.select, count: options.count) { selection.value = options[$0] }]
    let fallback = AnyView(.picker, props, handlers: select)
    body = AnyView(.dropDownPicker, props, handlers: select, content: fallback)
      .prop("placeholder", .nonEmpty(placeholder))
  }
}
