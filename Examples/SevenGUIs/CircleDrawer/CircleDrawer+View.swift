import FacetUI

extension CircleDrawer {
  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      HStack {
        Button("Undo") { send(.undo) }.disabled(!state.history.canUndo)
        Button("Redo") { send(.redo) }.disabled(!state.history.canRedo)
        Spacer()
        Text("Click to draw, right-click to adjust").color(.muted).lineLimit(1)
      }
      ZStack {
        Drawing(circles: state.circles, selection: state.selection)
          .onHover { send(.pointerMoved($0)) }
          .onClick { send($0.button == .right ? .rightClicked($0.position) : .clicked($0.position)) }
        if case .menu(_, let position) = state.mode { menu(at: position, send: send) }
      }
      .border()
      if case .adjusting(_, let diameter) = state.mode {
        Dialog("Adjust diameter", onCancel: { send(.closed) }) {
          Slider(value: send.binding(diameter, Action.diameterChanged), in: Circle.diameters, step: 1)
            .id("diameter").frame(width: 30)
          Button("Close") { send(.closed) }
        }
      }
    }
    .padding(horizontal: 1)
  }

  /// A layer over the whole drawing, so that a click beside the menu closes it.
  private func menu(at position: Position, send: Send<Action>) -> some View {
    // The spacers give way near an edge, which keeps the menu in view.
    VStack {
      Spacer().frame(maxHeight: position.y)
      HStack {
        Spacer().frame(maxWidth: position.x)
        Button("Adjust diameter…") { send(.adjustChosen) }.border().autofocus()
      }
    }
    .onClick { _ in send(.closed) }
    .onCancel { send(.closed) }
  }
}
