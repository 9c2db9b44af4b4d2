import FacetCPythonSDK

/// The files of a new plugin in Python. It has a copy of the package, so it runs with nothing to install.
struct PythonScaffold {
  private let name: String
  private let stem: String

  init(name: String) throws(UsageError) {
    try Scaffold.check(name: name)
    (self.name, stem) = (name, SwiftName.type(name))
  }

  var files: [(path: String, text: String)] {
    let folder = "Plugins/\(id)"
    let readme = """
      # \(name)

      A plugin for Facet. It is in `\(folder)`, with a copy of the `facet` package beside it.

      ```sh
      \(instructions)
      ```
      """
    let own = [
      ("\(folder)/plugin.yaml", manifest), ("\(folder)/main.py", program), ("config.yaml", config),
      (flowPath, flow), ("README.md", readme), (".gitignore", "__pycache__/\n/found*.flow.yaml"),
    ]
    var count = 0
    let first = facet_python_files(&count)
    return own.map { ($0, $1 + "\n") }
      + UnsafeBufferPointer(start: first, count: count).map {
        ("\(folder)/\(String(cString: $0.path))", String(cString: $0.text))
      }
  }

  /// They name the config and the flow, which then need no new trust after each edit.
  var instructions: String {
    TextTable(rows: [
      ["facet --config config.yaml", "# opens it, and restarts it at each save"],
      ["facet test \(flowPath)", "# runs the flow"],
      ["facet explore \(flowPath) --process-plugins", "# searches for steps that break it"],
    ]).text
  }

  var flowPath: String { "Flows/\(id).flow.yaml" }

  private var id: String { name.lowercased() }

  private var manifest: String {
    """
    id: \(id)
    name: \(stem)
    version: 0.1.0
    summary: Says hello, and counts the waves.
    api: 1
    command: [python3, main.py]
    watch: ["*.py"]
    persist: true
    scope: shared # One instance for everyone. With `viewer`, each terminal and tab has its own.
    settings:
      name: {type: string, default: world, help: Whom to greet.}
    actions:
      wave:
        key: w
        help: Wave.
        args:
          times: {type: int, default: 1, min: 1, max: 100, help: How many times.}
    """
  }

  private var program: String {
    """
    from facet import Node, Plugin, ui


    class \(stem)Plugin(Plugin):
        # An annotated attribute is state: flows see it, and it is kept when the plugin restarts.
        waves: int = 0

        def action_wave(self, times: int = 1) -> None:
            self.waves += times

        def view(self) -> Node:
            return ui.vstack(
                ui.text(f"Hello, {self.settings['name']}!", bold=True),
                f"Waves: {self.waves}",
                ui.button("Wave", on_press=self.action_wave),
            )


    if __name__ == "__main__":
        \(stem)Plugin().run()
    """
  }

  private var config: String {
    """
    plugin_paths: [Plugins]
    features:
      \(id):
        settings:
          name: Facet
    """
  }

  private var flow: String {
    """
    name: Waving
    config: ../config.yaml
    always:
      - holds: \(id).waves >= 0
    steps:
      - see: Hello, Facet!
      - press: w
      - see: "Waves: 1"
      - send: {action: wave, args: {times: 2}}
      - restart
      - state: {\(id): {waves: 3}}
    """
  }
}
