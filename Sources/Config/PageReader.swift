import FacetKernel

/// Reads `pages`. A disabled feature leaves its place to its neighbours.
struct PageReader {
  static let sizes = 1...10_000
  static let weights = 0.001...1_000.0
  private static let kinds = ["feature", "row", "column", "grid"]

  private let features: [String]
  /// Each id by itself, and by its lower-case form.
  private let ids: [String: String]
  private let disabled: Set<String>

  init(features: [String], disabled: [String]) {
    self.features = features
    ids = Dictionary(features.map { ($0, $0) } + features.map { ($0.lowercased(), $0) }) { first, _ in first }
    self.disabled = Set(disabled)
  }

  func pages(_ field: Field) -> [WorkspacePage] {
    var titles: Set<String> = []
    let pages = (field.list() ?? []).compactMap { item -> WorkspacePage? in
      let fields = item.fields(["title", "layout", "focus", "bar", "hidden", "allow"]) {
        Self.kinds.contains($0) ? "layout" : nil
      }
      var placed: Set<String> = []
      let bar = fields?["bar"]?.oneOrMany().compactMap { pane($0, placed: &placed)?.feature }
      let title = fields?.require("title")?.string()
      if let title, !titles.insert(title).inserted {
        fields?["title"]?.report("another page already has this title")
      }
      guard let layout = fields?.require("layout").flatMap({ layout($0, placed: &placed) }), let title else {
        return nil
      }
      let focus = fields?["focus"]?.choice(features.filter(placed.contains), noun: "pane")
      var page = WorkspacePage(title: title, layout: layout, focus: focus)
      (page.bar, page.isHidden) = (bar ?? [], fields?["hidden"]?.bool() ?? false)
      page.allowed = fields?["allow"]?.allowedNames()
      return page
    }
    if !pages.isEmpty, pages.allSatisfy(\.isHidden) {
      field.reportAtKey("every page is hidden, so there is none to start on")
    }
    return pages
  }

  private func layout(_ field: Field, placed: inout Set<String>) -> WorkspacePage.Layout? {
    if field.isNull { return field.reject(expecting: "a feature's id, a row, a column or a grid") }
    if field.isScalar { return pane(field, placed: &placed) }
    guard !field.isList else {
      return field.reject("a list of panes needs a direction; write {row: […]} or {column: […]}")
    }
    guard let fields = field.fields(Self.kinds + ["weight", "size"]),
      let content = fields.requireOne(of: Self.kinds)
    else { return nil }
    var layout = content.name == "feature" ? pane(content, placed: &placed) : group(content, placed: &placed)
    if let weight = fields["weight"]?.number(in: Self.weights) { layout?.weight = weight }
    if let size = fields["size"]?.int(in: Self.sizes) { layout?.size = size }
    if fields["weight"] != nil { fields["size"]?.reportAtKey("'size' cannot be used together with 'weight'") }
    return layout
  }

  private func group(_ field: Field, placed: inout Set<String>) -> WorkspacePage.Layout? {
    guard let items = field.list() else { return nil }
    guard !items.isEmpty else { return field.reject("\(field.subject) needs at least one pane") }
    let children = items.compactMap { layout($0, placed: &placed) }
    guard !children.isEmpty else { return nil }
    return field.name == "grid"
      ? .init(grid: children) : .init(children: children, isRow: field.name == "row")
  }

  private func pane(_ field: Field, placed: inout Set<String>) -> WorkspacePage.Layout? {
    guard let text = field.string() else { return nil }
    guard let id = ids[text] ?? ids[text.lowercased()] else {
      return field.reject(
        "unknown feature \((field.node.text ?? text).quoted)\(text.suggestion(from: features))")
    }
    guard placed.insert(id).inserted else { return field.reject("\(id.quoted) is already on this page") }
    return disabled.contains(id) ? nil : WorkspacePage.Layout(feature: id)
  }
}
