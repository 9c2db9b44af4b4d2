extension Launcher {
  static var standardBackends: [any Backend] { [] }
}
