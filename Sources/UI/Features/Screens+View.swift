extension Screens.Route {
  fileprivate typealias Content = @Sendable (Parent.ViewState, Send<Parent.Action>) -> AnyView

  /// A screen that is no feature, but another view of its parent.
  public static func view(
    title: String,
    @ViewBuilder _ content: @escaping @Sendable (Parent.ViewState, Send<Parent.Action>) -> some View
  ) -> Self {
    var route = Self(title: title)
    route.view = { AnyView(content($0, $1)) } as Content
    return route
  }
}

extension Screens {
  /// The screen that is shown, under a Back button and the titles of the way to it.
  ///
  /// Escape and a browser's Back go back too. A screen comes back with its scrolling, focus and hooks as they were.
  ///
  /// - Parameters:
  ///   - state: The parent's state.
  ///   - send: The parent's.
  ///   - title: What the first screen is called. With none, it has no header.
  ///   - first: What is shown while the stack is empty.
  /// - Returns: A `screenStack` node.
  public func view(
    _ state: Parent.State, send: Send<Parent.Action>, title: String = "", @ViewBuilder first: () -> AnyView
  ) -> some View where Parent.ViewState == Parent.State {
    view(state, path: state[keyPath: keyPath], send: send, title: title, first: first)
  }

  /// The same, for a parent with a view state of its own, which must then hold the stack.
  public func view(
    _ state: Parent.ViewState, path: ScreenStack<Screen>, send: Send<Parent.Action>, title: String = "",
    @ViewBuilder first: () -> AnyView
  ) -> some View {
    let depth = path.entries.count
    let titles = [title] + (path.entries.map(\.screen) + path.ahead).map { route($0).title }
    let go: @Sendable (Int) -> Void = { [embed] in send(embed(.goTo(depth: $0))) }
    let shown = ShownScreen(content: path.top.map { content(of: $0, in: state, send: send) } ?? first())
    let keys = ["first"] + path.entries.map { String($0.id) }
    let screens = keys.enumerated().map {
      (key: $1, element: $0 < depth ? Element.parked : shown.body.element)
    }
    let stack = AnyView(
      .screenStack, ["options": .array(titles.map(Value.string)), "selection": .int(depth), "grow": 1],
      handlers: [EventHandler(.select, count: titles.count, go)],
      content: Group {
        if depth > 0 || !title.isEmpty { header(titles[...depth], go: go) }
        AnyView(element: .entries(screens))
      }.body)
    return depth > 0 ? stack.onKey("esc", label: "back") { go(depth - 1) } : stack
  }

  private func header(_ titles: ArraySlice<String>, go: @escaping @Sendable (Int) -> Void) -> some View {
    let way = titles.dropLast().filter { !$0.isEmpty }.map { "\($0) /" }.joined(separator: " ")
    return HStack(alignment: .center) {
      if titles.count > 1 { Button("Back") { go(titles.count - 2) } }
      if !way.isEmpty { Text(way).color(.muted).lineLimit(1) }
      Text(titles.last ?? "").bold().color(.accent).lineLimit(1)
    }
  }

  private func content(
    of entry: ScreenStack<Screen>.Entry, in state: Parent.ViewState, send: Send<Parent.Action>
  )
    -> AnyView
  {
    let route = route(entry.screen)
    if let view = route.view.flatMap({ $0 as? Route.Content }) { return view(state, send) }
    guard let child = route.child, let feature = child.model as? any Feature else { return Group {}.body }
    return view(of: feature, state: child.state, id: entry.id, send: send)
  }

  private func view<Shown: Feature>(
    of feature: Shown, state: any Sendable, id: Int, send: Send<Parent.Action>
  )
    -> AnyView
  {
    let send = send.scoped(to: ChildKey(link: key, id: AnyID(id))) { [embed] (action: Shown.Action) in
      embed(ScreenAction(id, action))
    }
    return (state as? Shown.State).map { AnyView(ChildView(feature, $0, send)) } ?? Group {}.body
  }
}

/// One node for a screen, in a component so that it can be parked.
private struct ShownScreen: Component {
  let content: AnyView

  func render(_ hooks: Hooks) -> some View { VStack { content }.grow() }
}
