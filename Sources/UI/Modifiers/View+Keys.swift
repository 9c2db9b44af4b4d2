extension View {
  /// Does something when a key is pressed with the focus on or inside the view.
  ///
  ///     List(state.files, selection: selection) { Text($0.name) }
  ///       .onKey("d", "delete", label: "delete") { send(.delete) }
  ///
  /// The focused control has its own keys first, unless this modifies that very control. Then the innermost view
  /// wins, before the feature's keys and the workspace's. A view with no control in it takes the focus itself.
  ///
  /// - Parameters:
  ///   - keys: Their names, as in a config. One that names no key is reported when the view is rendered.
  ///   - label: What the hints and the help say of them. Without it they are not listed.
  ///   - action: What they do.
  public func onKey(_ keys: String..., label: String = "", action: @escaping @Sendable () -> Void) -> AnyView
  {
    decorated { decoration in
      var listed: [Value] = []
      for name in keys {
        do throws(FacetError) {
          let key = try Key(parsing: name)
          guard key != .interrupt else { throw FacetError(.invalid, "ctrl+c always ends the run") }
          var handler = EventHandler(.keyPress) { _ in action() }
          handler.only = key.description
          decoration.listen(handler)
          listed.append(
            .object(.init(present: ["key": .string(key.description), "label": .nonEmpty(label)])))
        } catch {
          decoration.mistakes.append("onKey: \(error.message)")
        }
      }
      decoration.props["keys"] = .array(listed)
    }
  }
}
