// swift-format-ignore-file
import FacetHeadless
import FacetWorkspace
import Names

extension Viewer {
  func lines(of node: Node) -> [String] {
    let text = node.props["text"]?.string ?? node.props["label"]?.string
    return (text.map { [indent + $0] } ?? []) + node.children.flatMap(lines)
  }
}

/// Reads `ACTION [JSON]` or `!NODE` a line, and prints the state of what changed.
public struct LineBackend: Backend {
  public init() {}

  public var name: String { "lines" }

  public func run(_ factory: WorkspaceFactory) throws -> Int32 {
    var handlers = Handlers()
    handlers.register(HostApp.Exit.self) { (_, _: Handlers.Context) in Done() }
    let workspace: Workspace = try factory.makeWorkspace(handlers: handlers, onChange: {})
    let feature: MountedFeature = try workspace.feature(workspace.features[0].id)
    let keys = feature.actions.flatMap { (action: MountedFeature.Action) in action.keys }
    print(factory.name, feature.title, keys.joined(separator: ","))
    while let line = readLine(), Key(rawValue: line) != .quit {
      _ = (feature.root, workspace.takeChanged())
      let words = line.split(separator: " ", maxSplits: 1).map(String.init)
      do throws(FacetError) {
        if line.hasPrefix("!") {
          try feature.dispatch(Node.Event(.change, target: String(line.dropFirst()), value: true))
        } else {
          try feature.send(words[0], arguments: words.count > 1 ? Value(json: words[1]).object ?? [:] : [:])
        }
      } catch {
        print("error", error.code.rawValue)
      }
      for changed in workspace.takeChanged() { print(changed.id, try changed.state["jobs"] ?? .null) }
      for warning in workspace.takeWarnings() { print("warning", warning) }
    }
    try workspace.shutDown()
    return 0
  }
}

/// Prints the text of each page, once.
public struct OutlineBackend: Backend {
  public init() {}

  public var name: String { "outline" }
  public var savesState: Bool { false }

  public func run(_ factory: WorkspaceFactory) throws -> Int32 {
    try factory.withLoadedWorkspace { workspace in
      for page: WorkspacePage in workspace.pages where page.title == factory.startPage ?? page.title {
        let layout: WorkspacePage.Layout = page.layout
        print(page.title, layout.isRow, layout.children.map(\.weight), layout.children.map { $0.size ?? 0 })
        for id in layout.features {
          print(Viewer(indent: "  ").lines(of: try workspace.feature(id).root).joined(separator: "\n"))
        }
      }
    }
    return 0
  }
}

/// Runs another backend, and adds to its exit status.
public struct WrappingBackend: Backend {
  let wrapped: any Backend

  public init(_ wrapped: some Backend) { self.wrapped = wrapped }

  public var name: String { "wrapped-\(wrapped.name)" }
  public var savesState: Bool { wrapped.savesState }

  public func run(_ factory: WorkspaceFactory) throws -> Int32 { try wrapped.run(factory) + 10 }
}
