/// Text, which wraps. Control characters in it never reach a terminal.
///
///     Text("3").bold() + Text(" items left")
public struct Text: View, Equatable {
  /// A piece with one style.
  struct Span: Equatable {
    var text: String
    var style = Value.Object()
  }

  var spans: [Span]
  private var layout = Value.Object()

  /// Creates text that is shown as it is: no markup or escape sequence in it is read.
  public init(_ text: String) { spans = [Span(text: text)] }

  init(spans: [Span]) { self.spans = spans }

  /// Joins two texts, each keeping its style.
  public static func + (left: Text, right: Text) -> Text {
    var joined = left
    joined.spans += right.spans
    return joined
  }

  /// Cuts the text short, with an ellipsis, after so many lines.
  public func lineLimit(_ lines: Int?) -> Text { laidOut("lineLimit", lines.map(Value.int)) }

  /// Shows nothing where the text would be cut short, as is better for a number.
  public func hiddenIfCut() -> Text { laidOut("hiddenIfCut", true) }

  /// Places each line within the text's width.
  public func aligned(_ alignment: Alignment) -> Text { laidOut("align", alignment.value) }

  /// A `text` node, with a span for each style.
  public var body: AnyView { return AnyView(.text, props) }

  package var props: Value.Object {
    var props = Value.Object()
    props.reserveCapacity(1 + layout.count)
    if spans.count == 1, let span = spans.first, span.style["link"] == nil, span.style["background"] == nil {
      props["text"] = .string(span.text)
      for (name, value) in span.style { props[name] = value }
    } else {
      props["text"] = .string(spans.map(\.text).joined())
      props["spans"] = .array(spans.filter { !$0.text.isEmpty }.map { .object($0.props) })
    }
    for (name, value) in layout { props[name] = value }
    return props
  }

  /// Styles the pieces that do not yet say otherwise.
  func styled(_ name: String, _ value: Value?) -> Text {
    guard let value else { return self }
    var text = self
    for position in spans.indices where spans[position].style[name] == nil {
      text.spans[position].style[name] = value
    }
    return text
  }

  private func laidOut(_ name: String, _ value: Value?) -> Text {
    var text = self
    text.layout[name] = value
    return text
  }
}

extension Text.Span {
  var props: Value.Object {
    var props = Value.Object()
    props.reserveCapacity(1 + style.count)
    props["text"] = .string(text)
    for (name, value) in style { props[name] = value }
    return props
  }
}
