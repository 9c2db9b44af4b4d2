import FacetConfig
import FacetKernel
import FacetScreen

/// A checked flow file.
package struct Flow {
  package let path: String
  package var name: String
  package var factory: WorkspaceFactory
  /// What the factory was made from.
  package var config: ConfigFile?
  /// `nil` where nothing is drawn, as for a client of the JSON protocol.
  package var size: Size? = .standard
  var time = VirtualClock.defaultStart
  var seed: UInt64 = 0
  /// By the name under which each is saved.
  var savedStates: [String: Snapshot] = [:]
  var storage: [String: Value.Object] = [:]
  var fixtures: Fixtures?
  /// The capabilities whose requests reach the real world.
  package var live: Set<String> = []
  package var stubs: [Stub] = []
  package var steps: [Step] = []
  package var rules: [Rule] = []
  /// Whether a feature's mistake fails it, which would otherwise be a warning or pass unseen.
  package var isStrict = false
  /// Those under `never`, if it has that key.
  var hazards: [Hazard]?
  /// Whether a step that cannot be done is skipped, and a request that nothing answers just fails.
  var isLenient = false
  /// Makes the handlers that stand in for services, anew for each run.
  var makeFake: @Sendable () -> Handlers = { Handlers() }
  /// The real time that an update, or coming to rest, may take.
  package var timeout: Duration?
  /// The file's own entries, by key.
  package var entries: [String: YAMLNode] = [:]

  /// Creates one with no steps. Without an assembly, it has no features either.
  package init(path: String, name: String, assembly: Assembly?) {
    (self.path, self.name, config) = (path, name, assembly?.config)
    factory = assembly?.factory ?? WorkspaceFactory(configuration: Configuration(), plugins: [])
    size = Size.standard.limited(toRows: factory.configuration.inlineRows)
  }

  /// A failure at a step, or at the top of the file.
  package func diagnostic(_ message: String, at location: TextLocation?) -> Diagnostic {
    location.map { Diagnostic(message, at: $0) }
      ?? Diagnostic(message, at: SourcePosition(file: path, line: 1, column: 1))
  }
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
