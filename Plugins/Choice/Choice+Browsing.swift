import FacetUI

extension Choice {
  /// Only picking one of the options is. A typed value could be any text.
  func isBrowsing(_ action: Action, in state: State) -> Bool {
    if case .select(let value) = action { present(state).options.contains(value) } else { false }
  }

  /// A link must not carry typed text. It has a checksum, so that its reader is told if theirs differs.
  func selection(in state: State) -> String? {
    guard isTyped else { return present(state).value }
    func add(_ sum: Int, _ byte: UInt8) -> Int { (sum * 257 + Int(byte) + 1) % 65_521 }
    return present(state).value.map { "~\($0.utf8.reduce(0, add))" }
  }

  func options(in state: State) -> [String] { Array(present(state).options) }

  func action(selecting value: String, in state: State) throws(FacetError) -> Action {
    guard !isTyped else {
      throw FacetError(.notFound, "other text had been typed here, and a link does not carry that")
    }
    let shown = present(state)
    guard !shown.isWaiting else { throw FacetError(.unavailable, "its options have yet to come") }
    guard shown.options.contains(value) else {
      throw FacetError(.notFound, "“\(value)” is not one of the options")
    }
    return .select(value: value)
  }
}
