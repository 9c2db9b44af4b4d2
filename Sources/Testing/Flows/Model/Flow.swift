import FacetChrome
import FacetSimulation

/// A checked flow file.
package struct Flow {
  let path: String
  var name: String
  var factory: WorkspaceFactory
  /// `nil` where nothing is drawn, as for a client of the JSON protocol.
  var size: Size? = .standard
  var time = VirtualClock.defaultStart
  var seed: UInt64 = 0
  var savedStates: [String: Snapshot] = [:]
  var storage: [String: Value.Object] = [:]
  /// The capabilities whose requests reach the real world.
  var live: Set<String> = []
  var stubs: [Stub] = []
  package var steps: [Step] = []
}

extension Size {
  package static let standard = Size(width: 80, height: 24)

  /// What ``init(parsing:)`` takes, for a message.
  package static let syntax = "COLUMNSxROWS, each from 1 to 1000, as in 80x24"

  package init?(parsing text: String) {
    let sides = text.lowercased().filter { $0 != " " }
      .split(omittingEmptySubsequences: false) { $0 == "x" || $0 == "×" }.map { Int($0) ?? 0 }
    guard sides.count == 2, sides.allSatisfy((1...1_000).contains) else { return nil }
    self.init(width: sides[0], height: sides[1])
  }
}
