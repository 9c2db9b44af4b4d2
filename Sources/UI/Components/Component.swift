/// A view with state of its own, kept in hooks. Its stored properties are its props.
///
///     struct Disclosure: Component {
///       let title: String
///       @ViewBuilder let content: @Sendable () -> AnyView
///
///       func render(_ hooks: Hooks) -> some View {
///         let isOpen = hooks.state(false)
///         Button(title) { isOpen.value.toggle() }
///         if isOpen.value { content() }
///       }
///     }
///
/// A component is rendered again when one of its hooks changes, or when the view around it is, unless it is
/// `Equatable` and its props are equal.
public protocol Component: View where Body == AnyView {
  /// The type of what it shows.
  associatedtype RenderBody: View

  /// Builds its view. It may run at any time, so leave other work to an effect hook.
  @ViewBuilder func render(_ hooks: Hooks) -> RenderBody
}

extension Component {
  /// The component, to be rendered when it is mounted.
  public var body: AnyView { return erased(hasEqualProps: nil) }

  fileprivate func erased(hasEqualProps: (@Sendable (any Sendable) -> Bool)?) -> AnyView {
    let component = ComponentElement(type: Self.self, props: self, hasEqualProps: hasEqualProps) {
      AnyView(render($0)).element
    }
    return AnyView(element: .component(component))
  }
}

extension Component where Self: Equatable {
  /// The component, to be rendered when it is mounted and when its props change.
  public var body: AnyView { return erased { $0 as? Self == self } }
}
