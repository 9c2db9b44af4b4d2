import FacetSystem

/// A config and its flow, which `init` writes for a user to start from.
package struct StarterBoard: Sendable {
  let name: String
  private let config: [UInt8]
  private let flow: [UInt8]

  /// The flow names its config `NAME.yaml`.
  package init(_ name: String, config: [UInt8], flow: [UInt8]) {
    (self.name, self.config, self.flow) = (name, config, flow)
  }

  /// Made on demand, as every start makes the boards.
  var files: [(path: String, text: String)] {
    let flow = String(decoding: flow, as: UTF8.self).replacing(
      "config: \(name).yaml", with: "config: \(ConfigOrigin.fileName)")
    return [(ConfigOrigin.fileName, String(decoding: config, as: UTF8.self)), ("\(name).flow.yaml", flow)]
  }
}

extension Launcher.Command {
  package static func initialize(boards: [StarterBoard]) -> Self {
    let names = boards.map(\.name)
    // Every start runs this, and the first `joined` would search all of the program's conformances.
    let list = names.dropFirst().reduce(names.first ?? "") { $0 + ", " + $1 }
    let operand = Option(
      name: "NAME", help: "One of \(list); by default, the first.",
      completion: .words(names))
    return Self(
      name: "init", summary: "Write a board to start from, and its flow, in this folder.", options: [operand]
    ) { context in
      let name = context.invocation[operand] ?? names[0]
      guard let board = boards.first(where: { $0.name == name }) else {
        throw UsageError("unknown board \(name.quoted)\(name.suggestion(from: names))")
      }
      let present = try FileSystem.entries(of: ".")
      if let taken = (ConfigOrigin.fileNames + board.files.map(\.path)).first(where: present.contains) {
        throw UsageError("\(taken.quoted) already exists, so nothing was written; use another folder")
      }
      for (path, text) in board.files { try FileSystem.create(Array(text.utf8), at: path) }
      // The user has asked for just these commands.
      let exposures = try context.accept(ConfigOrigin.fileName).indented
      let tool = context.launcher.name
      try context.print(
        """
        Wrote \(board.files.map(\.path).joined(separator: " and ")). The config is trusted to do this:
        \(exposures)Open it with '\(tool)', and test it with '\(tool) test .'
        """)
      return 0
    }
  }
}
