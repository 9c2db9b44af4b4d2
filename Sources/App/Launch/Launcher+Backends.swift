import FacetJSONStream

extension Launcher {
  static var standardBackends: [any Backend] { [JSONStreamBackend()] }
}
