import FacetUI

/// The mouse, a menu, a dialog and undo. An adjustment stays out of the history until its dialog closes.
struct CircleDrawer: Feature {
  enum Mode: Codable, Equatable {
    case drawing
    case menu(circle: Int, at: Position)
    case adjusting(circle: Int, diameter: Double)
  }

  struct State: Codable, Equatable {
    var history = History([Circle]())
    var mode = Mode.drawing
    var pointer: Position?

    /// The circles as they are shown, with any adjustment that is under way.
    var circles: [Circle] {
      guard case .adjusting(let adjusted, let diameter) = mode else { return history.current }
      return history.current.enumerated().map { index, circle in
        index == adjusted ? Circle(center: circle.center, diameter: diameter) : circle
      }
    }

    var selection: Int? {
      switch mode {
      case .drawing: pointer.flatMap(circles.index(nearestContaining:))
      case .menu(let index, _), .adjusting(let index, _): index
      }
    }
  }

  enum Action: Codable {
    case undo, redo
    case pointerMoved(Position?)
    case clicked(Position)
    case rightClicked(Position)
    case adjustChosen
    case diameterChanged(Double)
    case closed
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch (action, state.mode) {
    case (.undo, .drawing): state.history.undo()
    case (.redo, .drawing): state.history.redo()
    case (.pointerMoved(let cell), _): state.pointer = cell
    case (.clicked(let cell), .drawing):
      state.pointer = cell
      if state.selection == nil { state.history.record(state.circles + [Circle(center: cell)]) }
    case (.rightClicked(let cell), .drawing):
      state.pointer = cell
      if let index = state.selection { state.mode = .menu(circle: index, at: cell) }
    case (.adjustChosen, .menu(let index, _)):
      state.mode = .adjusting(circle: index, diameter: state.circles[index].diameter)
    case (.diameterChanged(let diameter), .adjusting(let index, _)):
      state.mode = .adjusting(circle: index, diameter: diameter)
    case (.closed, _):
      state.history.record(state.circles)
      state.mode = .drawing
    default: break
    }
    return .none
  }
}
