import FacetHeadless
import FacetJSONStream
import FacetTerminal

extension Launcher {
  static var standardBackends: [any Backend] { [TerminalBackend(), HeadlessBackend(), JSONStreamBackend()] }
}
