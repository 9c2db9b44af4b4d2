import FacetServer
import FacetWorkspace

extension Viewer {
  /// Has a tab told of host requests. They are answered here, as a browser is never trusted with an answer.
  func passRequests(to connection: Connection, access: Access) {
    let tell: (String, Value) -> Void = { [weak connection] in connection?.notify($0, $1) }
    answer(HostApp.Notify.self) { [unowned self] request, feature in
      let text = shared.secrets.masking(
        "\((try? self.feature(feature))?.title ?? feature): \(request.text)")
      tell("notice", ["text": .string(text), "kind": request.bell ? "alert" : "reply"])
      return Done()
    }
    guard access == .control else { return }

    onReload = { viewer, reload in
      tell("reloaded", ["problem": reload.problem(tool: viewer.factory.name).map(Value.string) ?? .null])
    }
    answer(HostApp.Copy.self) { request, _ in
      tell("copy", ["text": .string(request.text)])
      return Done()
    }
    answer(HostApp.Open.self) { request, _ in
      tell("open", ["url": .string(try request.checkedURL())])
      return Done()
    }
    answer(HostApp.Focus.self) { [unowned self] request, asker in
      let feature = try self.feature(request.feature ?? asker)
      if let node = request.node, feature.root.first(where: { $0.id == node }) == nil {
        throw FacetError(.notFound, "there is no node with the id \(node.quoted)")
      }
      tell("focus", ["feature": .string(feature.id), "node": request.node.map(Value.string) ?? .null])
      return Done()
    }
    // Left unanswered, these would take over a terminal at which somebody else may sit.
    refuse(HostApp.Run.self, "lend a terminal to a program")
    refuse(HostApp.Edit.self, "open your editor")
    refuse(HostApp.EditText.self, "open your editor")
  }

  private func refuse<Asked: Request>(_ type: Asked.Type, _ deed: String) {
    answer(type) { _, _ in throw FacetError(.unavailable, "a browser cannot \(deed)") }
  }
}
