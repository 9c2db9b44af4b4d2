extension Syntax {
  /// The text of a paragraph, a heading or a cell.
  var spans: [Block.Span] {
    var spans: [Block.Span] = []
    var styles = [Value.Object()]
    func add(_ text: String, _ own: Value.Object = [:]) {
      let style = own.over(styles[styles.count - 1])
      if spans.last?.style == style {
        spans[spans.count - 1].text += text
      } else if !text.isEmpty {
        spans.append(Block.Span(text: text, style: style))
      }
    }
    walk { inline in
      switch inline.kind {
      case "text": add(inline.literal)
      case "softbreak": add(" ")
      case "linebreak": add("\n")
      case "code": add(inline.literal, ["code": true, "color": Color.code.value])
      case "footnote_reference": add("[\(inline.literal)]")
      case "html_inline":
        let isBreak = ["<br>", "<br/>", "<br />"].contains(inline.literal.lowercased())
        add(isBreak ? "\n" : inline.literal.withoutComment, isBreak ? [:] : ["color": Color.muted.value])
      default:
        styles.append(inline.style.over(styles[styles.count - 1]))
        if inline.kind == "image", inline.children.isEmpty { add("image") }
        return true
      }
      return false
    } leave: { _ in
      styles.removeLast()
    }
    return spans
  }

  private var style: Value.Object {
    switch kind {
    case "emph": ["italic": true]
    case "strong": ["bold": true]
    case "strikethrough": ["strikethrough": true]
    // A badge is an image in a link, and leads where the link does.
    case "image" where parent?.kind == "link": [:]
    case "link", "image": isSafeLink ? ["link": .string(address)] : [:]
    default: [:]
    }
  }

  /// Other schemes can run code or open local files, and a relative address has nothing to be relative to.
  private var isSafeLink: Bool {
    ["http://", "https://", "mailto:"].contains(where: address.prefix(8).lowercased().hasPrefix)
  }
}

extension Value.Object {
  fileprivate func over(_ inherited: Value.Object) -> Value.Object {
    var style = inherited
    for (name, value) in self { style[name] = value }
    return style
  }
}

extension String {
  /// HTML, without the comment that it starts with.
  var withoutComment: String {
    guard drop(while: \.isWhitespace).hasPrefix("<!--"), let end = firstRange(of: "-->") else { return self }
    return String(self[end.upperBound...].drop(while: \.isWhitespace))
  }
}
