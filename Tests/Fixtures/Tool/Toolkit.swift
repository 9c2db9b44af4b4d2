import FacetSystem
import FacetWorkspace

/// A backend with a loop of its own, as a toolkit has. After each turn it writes what it would show to `shown`.
struct Toolkit: Backend {
  var name = "toolkit"
  let settingsDeclaration: String? = "greeting: {type: string, default: hello}"

  func start(on host: WorkspaceHost) throws -> any Frontend {
    Window(on: host, viewer: try host.makeViewer(), greeting: host.factory.settings(of: self)["greeting"])
  }
}

private final class Window: Frontend {
  let exitStatus: Int32? = nil
  private unowned let host: WorkspaceHost
  private let viewer: Viewer
  private let greeting: String
  private var titles: [String] = []

  init(on host: WorkspaceHost, viewer: Viewer, greeting: Value?) {
    (self.host, self.viewer, self.greeting) = (host, viewer, greeting?.string ?? "")
  }

  var loop: WorkspaceHost.Loop? { run }

  func show() { titles = viewer.features.map(\.title) }

  private func run(_ turns: WorkspaceHost.Turns) throws {
    while true {
      guard !Descriptor.wait(toRead: [Descriptor(turns.descriptor)]).isEmpty else { continue }
      guard turns.take() else { return }
      let words = [greeting] + titles + (host.signal == nil ? [] : ["ending"])
      try FileSystem.write(Array(words.joined(separator: " ").utf8), to: "shown")
    }
  }
}
