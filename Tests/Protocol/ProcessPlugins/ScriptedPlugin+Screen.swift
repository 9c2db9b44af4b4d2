import FacetScreen
import FacetTestSupport

extension ScriptedPlugin {
  func makeChrome() throws -> ViewerScreen {
    ViewerScreen(try factory.makeWorkspace(), size: Size(width: 70, height: 12))
  }
}

extension ViewerScreen {
  /// Presses keys, named with spaces between them.
  func press(_ names: String) throws {
    handle(try names.split(separator: " ").map { .key(try Key(parsing: String($0))) })
  }

  /// Draws and does queued work as a terminal does, with its clock standing still, until the text shows.
  func comesToShow(_ text: String) async -> Bool {
    await eventually {
      draw(at: .zero)
      viewer.workspace.runQueuedWork()
      return rows.contains { $0.contains(text) }
    }
  }
}
