// A block is made of nodes that every client knows. Their roles say what they are, to one that can do better.

extension Block: View {
  var body: AnyView {
    // The empty line is inside the containers that the block before is in too, so that a quote's bar is unbroken.
    let continued = containers.prefix { !$0.isNew }.count
    var view = content.view
    for (depth, container) in containers.enumerated().reversed() {
      if isSetApart, depth + 1 == continued { view = view.padding(top: 1) }
      view = container.view(around: view, level: containers[...depth].count(where: \.isItem))
    }
    return isSetApart && continued == 0 ? view.padding(top: 1) : view
  }
}

extension Block.Container {
  fileprivate var isItem: Bool { if case .item = kind { true } else { false } }

  fileprivate func view(around content: AnyView, level: Int) -> AnyView {
    guard case .item(let marker, let width) = kind else {
      return HStack {
        Divider()
        content.grow()
      }.prop("role", "quote")
    }
    guard isNew else { return AnyView(VStack { content }.padding(left: width + 1)) }
    return HStack {
      marker.view.frame(width: width).prop("role", "marker")
      content.grow()
    }.prop("role", "listItem").prop("level", .int(level))
  }
}

extension Block.Marker {
  fileprivate var view: AnyView {
    switch self {
    case .bullet: AnyView(.listBullet, content: Text("•").body)
    case .text(let text): Text(text).aligned(.end).body
    }
  }
}

extension Block.Content {
  fileprivate var view: AnyView {
    switch self {
    case .paragraph(let spans): spans.view
    case .heading(let spans, let level):
      spans.view.bold().underline(level == 1).color(level <= 2 ? .accent : nil).italic(level > 3)
        .prop("role", "heading").prop("level", .int(level))
    case .code(let text, let language):
      Text(text).color(.code).padding(left: 2).prop("role", "code").prop("language", .nonEmpty(language))
    case .html(let text): Text(text).color(.muted).prop("role", "code").prop("language", "html")
    case .rule: Divider().body
    case .tableRow(let cells, let columns, isHeader: false): Self.row(cells, columns).prop("role", "tableRow")
    case .tableRow(let cells, let columns, isHeader: true):
      VStack {
        Self.row(cells, columns).bold().prop("role", "tableHeader")
        Divider().frame(maxWidth: columns.reduce(-2) { $0 + $1.width + 2 })
      }.body
    }
  }

  /// Each cell asks for the same room as the others of its column, whatever it holds, so the rows line up.
  private static func row(_ cells: [[Block.Span]], _ columns: [Block.Column]) -> HStack {
    HStack(spacing: 2) {
      for (cell, column) in zip(cells, columns) {
        cell.view.prop("align", column.alignment == .start ? nil : column.alignment.value)
          .frame(minWidth: 1, maxWidth: column.width).grow()
      }
    }
  }
}

extension [Block.Span] {
  var text: String { map(\.text).joined() }

  fileprivate var view: AnyView {
    let spans = map { span in
      Value.object(Value.Object([("text", .string(span.text))] + span.style.map { ($0.key, $0.value) }))
    }
    return AnyView(.text, ["text": .string(text)]).prop(
      "spans", allSatisfy(\.style.isEmpty) ? nil : .array(spans))
  }
}

extension Color {
  static var code: Color { .yellow }
}
