/// A description of part of a screen.
///
///     struct Greeting: View {
///       let name: String
///       var body: some View { Text("Hello, \(name)").bold() }
///     }
///
/// A view that needs state of its own is a ``Component``.
public protocol View: Sendable {
  /// The type of what it is made of.
  associatedtype Body: View

  /// What it is made of.
  @ViewBuilder var body: Body { get }
}

/// Any view. Builders and modifiers return this rather than a nest of generic types, at no cost in identity.
public struct AnyView: View {
  let element: Element

  init(element: Element) { self.element = element }

  /// Erases a view's type.
  public init<Content: View>(_ content: Content) {
    self = Content.self == AnyView.self ? unsafeBitCast(content, to: AnyView.self) : AnyView(content.body)
  }

  /// Ends the chain of bodies: an erased view is its own.
  public var body: AnyView { return self }
}

/// Views side by side, with no container of their own. With no content it shows nothing.
public struct Group: View {
  /// The content, with no node around it.
  public let body: AnyView

  /// Creates a group. A modifier on it applies to each view inside.
  public init(@ViewBuilder content: () -> AnyView) { body = content() }
}
