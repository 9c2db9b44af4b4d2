import FacetKernel

/// Reads `pages`. A disabled feature leaves its place to its neighbours.
struct PageReader {
  static let sizes = 1...10_000
  static let weights = 0.001...1_000.0
  static let kinds = ["feature", "row", "column", "grid"]

  private let features: [String]
  /// Each id by itself, and by its lower-case form.
  private let ids: [String: String]
  private let disabled: Set<String>
  private let layouts: [FileLayout]
  private let includes: [String]

  init(features: [String], disabled: [String], includes: IncludeReader) {
    self.features = features
    ids = Dictionary(features.map { ($0, $0) } + features.map { ($0.lowercased(), $0) }) { first, _ in first }
    self.disabled = Set(disabled)
    (layouts, self.includes) = (includes.layouts, includes.names.keys.sorted())
  }

  /// Gives the name of its include to each included page whose title another page has too.
  static func defineTitles(in pages: Field) {
    let titles = (pages.list() ?? []).compactMap { $0.entry(named: "title") }.compactMap { field in
      field.string().map { (field, $0) }
    }
    for (title, bearers) in Dictionary(grouping: titles, by: \.1) {
      for case let namespace? in bearers.map(\.0.namespace) where !namespace.prefix.isEmpty {
        namespace.definePage(
          title, as: bearers.count > 1 ? "\(title) (\(namespace.prefix.dropLast()))" : title)
      }
    }
  }

  /// A config's own `layout` is its first page. If it has no pages of its own, the layouts of its includes are.
  func pages(_ config: Fields, areWritten: Bool, of instances: [Configuration.Instance]) -> [WorkspacePage] {
    var pages = config["pages"].map(written) ?? []
    // Those that no page names are read too, for their mistakes.
    let included = layouts.reversed().compactMap { file in
      var placed: Set<String> = []
      return layout(of: file, placed: &placed).map { (name: file.name, layout: $0) }
    }
    var titles = Set(pages.map(\.title))
    func page(_ title: String, _ layout: WorkspacePage.Layout) -> WorkspacePage {
      var title = title
      while !titles.insert(title).inserted { title += "'" }
      return WorkspacePage(title: title, layout: layout)
    }
    var placed = Set<String>()
    if let field = config["layout"] {
      let title = FileLayout.name(ofFile: field.node.location.source.name)
      pages =
        (layout(field, placed: &placed).map { [page(title, $0)] } ?? []) + pages
    } else if !areWritten, !included.isEmpty {
      placed = Set(pages.flatMap(\.features))
      pages =
        instances.compactMap { instance in
          guard !placed.contains(instance.id) else { return nil }
          let isTitled = instance.titleTemplate == nil && !titles.contains(instance.title)
          let (title, layout) =
            included.first { $0.layout.features.contains(instance.id) }
            ?? (isTitled ? instance.title : instance.id, .init(feature: instance.id))
          placed.formUnion(layout.features)
          return page(title, layout)
        } + pages
    }
    if !pages.isEmpty, pages.allSatisfy(\.isHidden) {
      config["pages"]?.reportAtKey("every page is hidden, so there is none to start on")
    }
    return pages
  }

  private func written(_ field: Field) -> [WorkspacePage] {
    var titles: Set<String> = []
    return (field.list() ?? []).compactMap { item -> WorkspacePage? in
      let fields = item.fields(["title", "layout", "focus", "bar", "hidden", "allow"]) {
        Self.kinds.contains($0) ? "layout" : nil
      }
      var placed: Set<String> = []
      let bar = fields?["bar"]?.oneOrMany().flatMap { pane($0, placed: &placed)?.features ?? [] }
      let title = fields?.require("title")?.pageTitle()
      if let title, !titles.insert(title).inserted {
        fields?["title"]?.report("another page already has this title")
      }
      guard let layout = fields?.require("layout").flatMap({ layout($0, placed: &placed) }), let title else {
        return nil
      }
      let focus = fields?["focus"].flatMap { self.focus($0, among: features.filter(placed.contains)) }
      var page = WorkspacePage(title: title, layout: layout, focus: focus)
      (page.bar, page.isHidden) = (bar ?? [], fields?["hidden"]?.bool() ?? false)
      page.allowed = fields?["allow"]?.allowedNames()
      return page
    }
  }

  private func focus(_ field: Field, among panes: [String]) -> String? {
    field.featureID().flatMap { panes.contains($0) ? $0 : field.choice(panes, noun: "pane") }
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
    guard field.name == "grid" else { return .init(children: children, isRow: field.name == "row") }
    // A grid in a grid, as an include with `each` gives, wraps together with its neighbours.
    return .init(grid: children.flatMap { $0.isGrid && $0.size == nil ? $0.children : [$0] })
  }

  private func layout(of file: FileLayout, placed: inout Set<String>) -> WorkspacePage.Layout? {
    let parts = file.parts.compactMap { layout($0, placed: &placed) }
    return file.isGrid && !parts.isEmpty ? .init(grid: parts) : parts.first
  }

  private func pane(_ field: Field, placed: inout Set<String>) -> WorkspacePage.Layout? {
    guard let text = field.featureID() else { return nil }
    if ids[text] == nil, let file = layouts.first(where: { $0.name == text }) {
      guard placed.insert(text).inserted else {
        return field.reject("\(text.quoted) is already on this page")
      }
      return layout(of: file, placed: &placed)
    }
    guard let id = ids[text] ?? ids[text.lowercased()] else {
      let typed = (field.node.text ?? text).quoted
      return field.reject(
        includes.contains(text)
          ? "the include \(typed) shows nothing, as its file has no 'layout'"
          : "unknown feature \(typed)\(field.suggestion(for: text, amongIDs: features + includes))")
    }
    guard placed.insert(id).inserted else { return field.reject("\(id.quoted) is already on this page") }
    return disabled.contains(id) ? nil : WorkspacePage.Layout(feature: id)
  }
}
