import FacetScreen
import FacetTestSupport

extension WorkspaceFactory {
  /// A feature for each id, titled by it. `login` is a ``Login``, and any other a ``Tally``.
  static func sample(
    _ ids: [String], pages: [WorkspacePage] = [], change: (inout Configuration) -> Void = { _ in }
  )
    throws
    -> WorkspaceFactory
  {
    var configuration = Configuration()
    configuration.pages = pages
    configuration.instances = try ids.map { id in
      var instance = Configuration.Instance(
        id: id, manifest: try (id == "login" ? Login.plugin : Tally.plugin).manifest, settings: [:])
      instance.title = id.prefix(1).uppercased() + id.dropFirst()
      return instance
    }
    change(&configuration)
    return WorkspaceFactory(configuration: configuration, plugins: [Tally.plugin, Login.plugin])
  }
}

extension WorkspacePage {
  static func row(_ title: String, _ ids: String...) -> WorkspacePage {
    WorkspacePage(title: title, layout: Layout(children: ids.map(Layout.init(feature:)), isRow: true))
  }
}

extension ViewerScreen {
  convenience init(_ factory: WorkspaceFactory, width: Int = 60, height: Int = 12, isPlain: Bool = false)
    throws
  {
    self.init(
      try factory.makeWorkspace(), size: Size(width: width, height: height), isASCII: isPlain,
      hasColor: !isPlain)
  }

  var text: String { rows.joined(separator: "\n") }

  /// Presses keys, named with spaces between them, with no frame in between.
  func press(_ names: String) throws {
    handle(try names.split(separator: " ").map { .key(try Key(parsing: String($0))) })
  }

  func type(_ text: String) { handle(text.map { .key(Key(.character($0))) }) }

  func click(_ text: String) {
    for (y, row) in rows.enumerated() {
      guard let range = row.firstRange(of: text) else { continue }
      let x = String(row[..<range.lowerBound]).cellWidth
      return handle([.press(.left, count: 1), .release(.left)].map { .mouse(Mouse($0, x: x, y: y)) })
    }
  }

  subscript(feature: String, field: String) -> Value? { try? viewer.feature(feature).state[field] }

  /// Does queued work until `condition` holds.
  func settles(until condition: () -> Bool) async -> Bool {
    await eventually {
      viewer.workspace.runQueuedWork()
      return condition()
    }
  }
}
