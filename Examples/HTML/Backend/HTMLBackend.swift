import FacetHeadless
import HTMLRendering

/// Writes the workspace as one page of static HTML, and exits.
///
///     launcher.backends.append(HTMLBackend())
public struct HTMLBackend: Backend {
  /// What `--backend` calls it.
  public let name = "html"
  /// It only looks, so it can run beside a terminal that has the same config.
  public let savesState = false

  private let write: @Sendable (String) -> Void

  /// Creates a backend that gives its document to `write`.
  public init(write: @escaping @Sendable (String) -> Void = { print($0) }) { self.write = write }

  /// Writes every page, or only the one that `--page` names.
  public func start(on host: WorkspaceHost) throws -> any Frontend {
    try host.showOneMoment { [factory = host.factory] viewer in
      let pages = viewer.pages.filter {
        factory.startPage == nil ? !$0.isHidden : $0.title == factory.startPage
      }
      let sections = try pages.map { page in
        HTML(
          "section", [:],
          try [HTML("h2", text: page.title)] + page.bar.flatMap { draw(try viewer.feature($0)) } + [
            draw(page.layout, of: viewer)
          ])
      }
      let head = [
        HTML("meta", ["charset": "utf-8"]), HTML("title", text: factory.name),
        HTML("style", text: stylesheet),
      ]
      write("<!doctype html>\(HTML("html", [:], [HTML("head", [:], head), HTML("body", [:], sections)]))")
    }
  }

  private func draw(_ layout: WorkspacePage.Layout, of viewer: Viewer) throws -> HTML {
    let parts =
      try layout.feature.map { draw(try viewer.feature($0)) }
      ?? layout.children.map { try draw($0, of: viewer) }
    return HTML("div", ["class": layout.isRow ? "row" : nil, "style": "flex-grow:\(layout.weight)"], parts)
  }

  private func draw(_ feature: Pane) -> [HTML] {
    let keys = feature.actions.filter { !$0.keys.isEmpty }.flatMap { action in
      action.keys.map { HTML("dt", text: $0) } + [
        HTML("dd", text: action.help.isEmpty ? action.name : action.help)
      ]
    }
    return [HTML(feature.root)] + (keys.isEmpty ? [] : [HTML("dl", [:], keys)])
  }
}

private let stylesheet = """
  :root { --accent: teal; --muted: gray; --success: green; --warning: darkorange; --error: firebrick }
  body { font-family: monospace; max-width: 100ch; margin: auto }
  p { margin: 0; white-space: pre-wrap }
  th { text-align: left }
  dl { display: flex; flex-wrap: wrap; gap: 0 1ch; color: var(--muted) }
  dt { font-weight: bold }
  dd { margin: 0 1ch 0 0 }
  label { display: flex; gap: 1ch }
  .row { display: flex }
  .spacer { flex-grow: 1 }
  .stars { color: goldenrod; font-size: 2em }
  .canvas { position: relative; height: 12lh; overflow: hidden }
  .canvas span { position: absolute }
  """
