import FacetUI
import Rating

extension HTML {
  /// Draws a tree of nodes. `docs/nodes.md` lists their kinds and props.
  public init(_ node: Node) {
    let props = Props(values: node.props)
    let content = Self.content(of: node, props)
    if node.props["border"] != nil || node.kind == .dialog {
      self.init("fieldset", ["style": props.style], [HTML("legend", text: props.text("title")), content])
    } else {
      self = props.style.map { HTML("div", ["style": $0], [content]) } ?? content
    }
  }

  private static func content(of node: Node, _ props: Props) -> HTML {
    var children: [HTML] { node.children.map(HTML.init) }
    switch node.kind {
    // The kind that this package defines. Its children are the fallback, which is not needed here.
    case .stars:
      let stars = node.props["stars"]?.int ?? 0
      let icons = Stars.scale.map { $0 <= stars ? "★" : "☆" }.joined()
      return HTML("span", ["class": "stars", "role": "img", "aria-label": "\(stars) of 5"], text: icons)
    case .text, .toast: return text(props)
    case .spinner: return HTML("p", text: props.text("label") + "…")
    case .divider: return HTML("hr")
    case .spacer: return HTML("div", ["class": "spacer"])
    case .button: return HTML("button", text: props.text("label"))
    case .textField, .textEditor, .toggle, .picker, .slider, .progressBar, .gauge:
      return HTML("label", [:], [HTML(text: props.text("label")), control(node.kind, props)])
    case .tabs: return HTML("div", [:], [control(.picker, props)] + children)
    case .sparkline: return HTML("p", text: props.list("values").map(\.json).joined(separator: " "))
    case .barChart:
      let bars = props.objects("bars").map { "\($0.text("label")): \($0.number("value") ?? "")" }
      return HTML("ul", [:], bars.map { HTML("li", text: $0) })
    case .canvas: return HTML("div", ["class": "canvas"], props.objects("marks").map(mark))
    case .list: return HTML("ul", [:], children.map { HTML("li", [:], [$0]) } + rest(of: node, as: "li"))
    case .table:
      let header = HTML("tr", [:], props.objects("columns").map { HTML("th", text: $0.text("title")) })
      return HTML("table", [:], rest(of: node, as: "caption") + [header] + children)
    case .row: return HTML("tr", [:], children.map { HTML("td", [:], [$0]) })
    // The contract for any other kind, known or not: show its children.
    default: return HTML("div", ["class": props.text("axis") == "horizontal" ? "row" : nil], children)
    }
  }

  private static func text(_ props: Props) -> HTML {
    let spans = props.objects("spans").map { span in
      HTML(
        span.link == nil ? "span" : "a", ["href": span.link, "style": span.style], text: span.text("text"))
    }
    return spans.isEmpty ? HTML("p", text: props.text("text")) : HTML("p", [:], spans)
  }

  private static func control(_ kind: Node.Kind, _ props: Props) -> HTML {
    let (low, high, value) = (props.number("minimum"), props.number("maximum") ?? "1", props.number("value"))
    switch kind {
    case .textField where props.flag("secure") != nil: return HTML("input", ["type": "password"])
    case .textField:
      return HTML("input", ["value": props.text("text"), "placeholder": props.text("placeholder")])
    case .textEditor: return HTML("textarea", text: props.text("text"))
    case .toggle: return HTML("input", ["type": "checkbox", "checked": props.flag("isOn")])
    case .slider:
      return HTML("input", ["type": "range", "min": low, "max": high, "step": "any", "value": value])
    case .picker:
      let options = props.list("options").enumerated().map { index, title in
        HTML(
          "option", ["selected": props.values["selection"]?.int == index ? "" : nil], text: title.string ?? ""
        )
      }
      return HTML("select", [:], options)
    default: return HTML("meter", ["min": low, "max": high, "value": value])
    }
  }

  private static func mark(_ props: Props) -> HTML {
    let place = "left:\(props.number("x") ?? "0")ch;top:\(props.number("y") ?? "0")lh;"
    return HTML("span", ["style": place + (props.style ?? "")], text: props.text("text"))
  }

  /// A list holds only the rows of its window, so the page says when there are more.
  private static func rest(of list: Node, as tag: StaticString) -> [HTML] {
    guard let count = list.props["count"]?.int, count > list.children.count else { return [] }
    return [HTML(tag, text: "The first \(list.children.count) of \(count) rows")]
  }
}
