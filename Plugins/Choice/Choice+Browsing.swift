import FacetUI

extension Choice {
  /// Only picking one of the options is. A typed value could be any text.
  func isBrowsing(_ action: Action, in state: State) -> Bool {
    if case .select(let value) = action { present(state).options.contains(value) } else { false }
  }

  func selection(in state: State) -> String? { isTyped ? nil : present(state).value }

  func options(in state: State) -> [String] { Array(present(state).options) }

  func action(selecting value: String, in state: State) throws(FacetError) -> Action {
    let shown = present(state)
    guard !shown.isWaiting else { throw FacetError(.unavailable, "its options have yet to come") }
    guard shown.options.contains(value) else {
      throw FacetError(.notFound, "“\(value)” is not one of the options")
    }
    return .select(value: value)
  }
}
