import FacetUI

// What only these views need to remember, such as a selection or an order, is in their hooks.

struct SavedRequests: Component {
  let saved: [String: Draft]
  let open: @Sendable (_ name: String, Draft) -> Void
  var delete: (@Sendable (_ name: String) -> Void)?

  func render(_ hooks: Hooks) -> some View {
    let selection = hooks.state(saved.keys.min())
    let tree = Tree(
      Entry.tree(of: Array(saved.keys)), children: \.entries, selection: selection, startsExpanded: true,
      onSubmit: { entry in if let draft = saved[entry.id] { open(entry.id, draft) } },
      row: { Text(saved[$0.id].map { $0.method + " " } ?? "").color(.accent) + Text($0.title) }
    )
    .id("saved")
    if saved.isEmpty { Text("Nothing is saved.").color(.muted) }
    if let delete {
      tree.onKey("d", "delete", label: "delete") {
        if let name = selection.value, saved[name] != nil { delete(name) }
      }
    } else {
      tree
    }
  }
}

struct Editors: Component {
  let draft: Draft
  let send: Send<Courier.Action>

  func render(_ hooks: Hooks) -> some View {
    Tabs(selection: hooks.state("Request body"), options: ["Request body", "Request headers"]) { tab in
      if tab == "Request body" {
        DocumentEditor("JSON, or any text", document: draft.body) { send(.bodyEdited($0)) }
          .highlighted(by: .json).lineNumbers().id("editor")
      } else {
        DocumentEditor("Name: value", document: draft.headers) { send(.headersEdited($0)) }
          .highlighted(by: .variables).id("editor")
      }
    }
  }
}

struct History: Component {
  let exchanges: [Exchange]
  let open: @Sendable (Exchange) -> Void

  func render(_ hooks: Hooks) -> some View {
    let sort = hooks.state(Table.Sort?.none)
    let rows =
      sort.value?.sorted(exchanges, by: \.time, \.status, \.milliseconds, \.draft.address) ?? exchanges
    Table(
      rows,
      columns: ["Time", "Status", Table.Column("ms", alignment: .end), Table.Column("Request", grow: 1)],
      selection: hooks.state(exchanges.first?.id), onSubmit: open
    ) { exchange in
      Text(
        exchange.time.formatted(
          Date.ISO8601FormatStyle(timeZone: .current).time(includingFractionalSeconds: false))
      )
      .color(.muted)
      Text("\(exchange.status)").color(exchange.color)
      Text("\(exchange.milliseconds)")
      Text("\(exchange.draft.method) \(exchange.draft.address)")
    }
    .sortable(sort)
  }
}

extension Text.Highlighter {
  static let variables = Text.Highlighter { line, _ in
    line.ranges(of: Draft.variable).map { Span($0, color: .warning) }
  }
}
