/// A choice of one option.
///
///     Picker("Show", selection: send.binding(state.filter, Action.show), options: Filter.allCases, title: \.name)
///
/// Left, Right, Space, Home and End choose. If the options do not all fit, it shows only the chosen one.
public struct Picker: View {
  /// A `picker` node, whose selection is an index.
  public let body: AnyView

  /// Creates a picker. By default an option's title is its description.
  public init<Option: Equatable>(
    _ label: String = "", selection: Binding<Option>, options: [Option],
    title: (Option) -> String = { "\($0)" }
  ) {
    body = choice(.picker, selection, options, title, content: nil).prop("label", .nonEmpty(label))
  }
}

/// A row of titles above the content of the chosen one.
public struct Tabs: View {
  /// A `tabs` node around the chosen tab's content.
  public let body: AnyView

  /// Creates tabs. Only the chosen tab's content is built. By default a tab's title is its description.
  public init<Tab: Equatable>(
    selection: Binding<Tab>, options: [Tab], title: (Tab) -> String = { "\($0)" },
    @ViewBuilder content: (Tab) -> AnyView
  ) {
    let shown = content(selection.value).key(options.firstIndex(of: selection.value) ?? -1)
    body = choice(.tabs, selection, options, title, content: shown)
  }
}

private func choice<Option: Equatable>(
  _ kind: Node.Kind, _ selection: Binding<Option>, _ options: [Option], _ title: (Option) -> String,
  content: AnyView?
) -> AnyView {
  let props = Value.Object(present: [
    "options": .array(options.map { .string(title($0)) }),
    "selection": options.firstIndex(of: selection.value).map(Value.int),
  ])
  let select = EventHandler(.select, count: options.count) { selection.value = options[$0] }
  return AnyView(kind, props, handlers: [select], content: content)
}
