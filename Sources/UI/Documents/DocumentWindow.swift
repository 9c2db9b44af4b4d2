/// The node of a viewer or an editor, which holds only the rows that a backend asks for.
struct DocumentWindow: Component {
  private struct Search: Decodable {
    let text: String
    let from: Int?
    let backward: Bool?
  }

  var document: TextDocument
  var onEdit: (@Sendable (TextDocument.Edit) -> Void)?
  var selection: Binding<Text.Selection>?
  var highlighter: Text.Highlighter?
  var placeholder = ""
  var wraps = true
  var hasLineNumbers = false

  func render(_ hooks: Hooks) -> some View {
    let window = hooks.state(0..<50)
    let session = hooks.ref(DocumentSession(document))
    // Changing a ref renders nothing, so an event changes this too.
    let eventCount = hooks.state(0)
    session.value.show(document, bound: selection?.value)
    let handlers = handlers { change in
      var changed = session.value
      let edit = try change(&changed)
      session.value = changed
      eventCount.value += 1
      if let edit { onEdit?(edit) }
      if let new = changed.expectedSelection, new != selection?.value {
        selection?.value = new
      }
    }
    let windowing = EventHandler(.window) { window.value = try $0.window }
    return node(for: window.value, session.value).decorated { decoration in
      for handler in [windowing] + handlers { decoration.listen(handler) }
    }
  }

  private typealias Change = (inout DocumentSession) throws -> TextDocument.Edit?

  private func handlers(_ perform: @escaping @Sendable (Change) throws -> Void) -> [EventHandler] {
    func handler(
      _ kind: Node.Event.Kind,
      _ change: @escaping @Sendable (inout DocumentSession, Value) throws -> TextDocument.Edit?
    ) -> EventHandler {
      EventHandler(kind) { value in try perform { try change(&$0, value) } }
    }
    let isEditable = onEdit != nil
    let reading = [
      handler(.select) { session, value in
        session.select(try value.decoded())
        return nil
      },
      handler(.find) { session, value in
        let search: Search = try value.decoded()
        session.find(search.text, from: search.from ?? 0, isBackward: search.backward ?? false)
        return nil
      },
      handler(.copy) { try $0.copy(isCutting: isEditable && $1["cut"] == true) },
    ]
    guard isEditable else { return reading }
    return reading + [
      handler(.edit) { try $0.propose($1.decoded()) },
      handler(.undo) { session, _ in session.undo(isRedoing: false) },
      handler(.redo) { session, _ in session.undo(isRedoing: true) },
    ]
  }

  private func node(for window: Range<Int>, _ session: DocumentSession) -> AnyView {
    let count = document.tree.counts.rows
    // A window past the end, as after the text has shrunk, falls back to the last rows.
    let start = window.lowerBound < count ? window.lowerBound : max(0, count - window.count)
    let before = document.tree.row(passing: start) { $0.rows }.before
    var previous = start == 0 ? "\n" : document.row(at: before.bytes - 1).text
    let continues = previous.ending == 0
    var (rows, endings, line) = ([(index: Int, view: DocumentRow)](), [Value](), before.lineBreaks + 1)
    document.tree.forEachRow(in: start..<(start + window.count)) { row in
      let startsWell =
        previous.ending > 0
        || (highlighter === Text.Highlighter.json && previous.utf8.last == UInt8(ascii: ","))
      rows.append(
        (start + rows.count, DocumentRow(row: row, line: line, highlighter: startsWell ? highlighter : nil)))
      endings.append(.int(row.ending))
      (previous, line) = (row, line + min(row.ending, 1))
    }
    let props = Value.Object(present: [
      "count": .int(count), "start": .int(start), "offset": .int(before.bytes),
      "line": .int(before.lineBreaks + 1),
      "continues": .flag(continues), "endings": endings.allSatisfy { $0 == 1 } ? nil : .array(endings),
      "length": .int(document.length), "lineCount": .int(document.lineCount),
      "selection": (session.selection ?? (onEdit == nil ? nil : Text.Selection())).map(describe),
      "found": session.found, "copied": session.copied,
      "canUndo": .flag(onEdit != nil && session.history.canUndo),
      "canRedo": .flag(session.history.canRedo), "placeholder": .nonEmpty(placeholder),
      "wraps": wraps ? nil : false,
      "lineNumbers": .flag(hasLineNumbers),
    ])
    let content = ForEach(rows, id: \.index) { $0.view }
    return AnyView(onEdit == nil ? .textViewer : .documentEditor, props, content: content.body)
  }

  private func describe(_ selection: Text.Selection) -> Value {
    let before = document.row(at: selection.cursor).before
    let line = document.range(ofLine: before.lineBreaks + 1)
    return [
      "anchor": .int(selection.anchor), "cursor": .int(selection.cursor), "row": .int(before.rows),
      "lineStart": .int(line.lowerBound), "lineEnd": .int(line.upperBound),
    ]
  }
}

/// One row, which is highlighted again only when it changes.
private struct DocumentRow: Component, Equatable {
  let row: String
  let line: Int
  let highlighter: Text.Highlighter?

  static func == (left: Self, right: Self) -> Bool {
    left.row.hasSameBytes(as: right.row) && left.line == right.line && left.highlighter === right.highlighter
  }

  func render(_ hooks: Hooks) -> Text {
    let text = String(row[bytes: 0..<(row.utf8.count - row.ending)])
    return highlighter?.text(of: text, number: line) ?? Text(text)
  }
}
