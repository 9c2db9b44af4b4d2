extension Errands where Runner == Chrome {
  /// Answers the host requests that need no terminal: exit and focus.
  package var handlers: Handlers {
    var handlers = Handlers()
    handlers.register(HostApp.Exit.self) { request, _ in
      let status = try request.checkedStatus()
      try await self.ask { $0.exit = $0.exit ?? Chrome.Exit(status: status, output: request.output) }
      return Done()
    }
    handlers.register(HostApp.Focus.self) { request, context in
      try await self.ask { try $0.focus(feature: request.feature ?? context.feature, node: request.node) }
      return Done()
    }
    return handlers
  }
}

extension Chrome {
  /// Does what effects have asked for, and returns whether there was anything.
  @discardableResult
  package func runErrands() -> Bool { errands.run(by: self) }

  fileprivate func focus(feature id: String, node: String?) throws {
    guard let pane = reveal(feature: try workspace.feature(id).id) else {
      throw FacetError(.notFound, "the feature \(id.quoted) is on no page")
    }
    guard let node else { return }
    draw()
    try pane.surface.focus(id: node)
  }
}
