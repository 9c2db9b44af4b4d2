import FacetConfig
import FacetProtocol
import FacetScreen

/// One item of a flow's `steps`.
package struct Step {
  package enum Kind {
    case gesture(Gesture)
    case check(Check)
    /// `reply` is what the action must answer with.
    case send(feature: String, action: String, arguments: Value.Object, row: String?, reply: Value?)
    case event(feature: String, Node.Event)
    case open(id: String, plugin: String, settings: Value.Object, Snapshot?)
    case close(id: String)
    /// What the program of a plugin under `plugins` did.
    case plugin(feature: String, [PluginEvent])
    case advance(Duration)
    case restart
    case leaveDialog
    /// Later steps are this viewer's.
    case turn(to: Participant)
  }

  package let kind: Kind
  /// Absent for a step that was not read from a file.
  package let location: TextLocation?
  /// Present if it is skipped on any other.
  var only: Medium?

  package init(_ kind: Kind, at location: TextLocation? = nil) {
    self.kind = kind
    self.location = location
  }

  package var checksSomething: Bool {
    switch kind {
    case .check, .leaveDialog, .send(_, _, _, _, .some): true
    default: false
    }
  }

  var needsScreen: Bool {
    switch kind {
    case .gesture(.page): false
    case .gesture, .leaveDialog, .check(.see), .check(.snapshot): true
    default: false
    }
  }
}

/// What a person does at the screen.
package enum Gesture {
  package enum Target {
    case cell(Point)
    /// The first cell of the first place where this shows.
    case text(String)
  }

  case keys([Key], times: Int)
  case paste(String)
  case tap(label: String)
  case tapNode(id: String)
  case mouse([Mouse.Action], at: Target, Key.Modifiers)
  case drag(from: Target, to: Target)
  case page(String)
  case resize(Size)
}

/// What a step expects of the screen, the state or the run.
package enum Check {
  case see([ScreenMatcher], isWanted: Bool)
  case state([(feature: String, expected: ExpectedState)], [Mention])
  case holds(Comparison, [Mention])
  case snapshot(name: String)
  /// With no `times`, once or more.
  case requested(RequestPattern, times: Int?)
  /// The requests that have yet to be answered. With no pattern, all but streams.
  case inFlight(RequestPattern?, count: ClosedRange<Int>)
  case exited(status: Int?, output: String?)
  case running

  var mentions: [Mention] {
    switch self {
    case .state(_, let mentions), .holds(_, let mentions): mentions
    default: []
    }
  }

  /// The ids of the features whose state it reads.
  var features: [String] {
    switch self {
    case .state(let features, _): features.map(\.feature)
    case .holds(let comparison, _): comparison.paths.map(\.feature)
    default: []
    }
  }
}

/// Something to look for on the screen.
package enum ScreenMatcher {
  case text(String)
  case styled(String, Style.Attributes, color: ScreenColor?)
  case regex(Regex<AnyRegexOutput>, pattern: String)
}

extension Style.Attributes {
  package static let names: KeyValuePairs<String, Self> = [
    "bold": .bold, "dim": .dim, "italic": .italic, "underline": .underline, "inverse": .inverse,
    "strikethrough": .strikethrough,
  ]
}
