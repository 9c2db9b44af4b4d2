import FacetConfig
import FacetHeadless
import FacetJSONStream
import FacetTerminal
import FacetWorkspace

extension Launcher {
  static var standardBackends: [any Backend] { [TerminalBackend(), HeadlessBackend(), JSONStreamBackend()] }

  /// The flags of FacetWeb's backend, if the tool has it. That needs libraries that this module must do without.
  var browserArguments: [Argument] {
    guard backends.contains(where: { $0.name == "web" && $0.settingsDeclaration != nil }) else { return [] }
    return [
      .option(
        "--port", placeholder: "N", sets: "web.port", help: "Serve the web backend's page on this port."),
      .flag("--open", sets: "web.open", help: "Open the web backend's page in a browser."),
    ].filter { flag in !arguments.contains { $0.option.name == flag.option.name } }
  }

  var backendDeclarations: [BackendDeclaration] {
    backends.compactMap { backend in
      backend.settingsDeclaration.map { yaml in
        BackendDeclaration(name: backend.name, yaml: yaml, mistakes: { backend.mistakes(in: $0) })
      }
    }
  }
}

extension CommandContext {
  var backendDeclarations: [BackendDeclaration] {
    let unconfigured = askedBackends ?? launcher.backends.prefix(1).map(\.name)
    return launcher.backendDeclarations.map { declaration in
      var declaration = declaration
      declaration.mayRun =
        invocation.command.workspace == nil
        || unconfigured.contains { $0.lowercased() == declaration.name.lowercased() }
      return declaration
    }
  }

  /// The names that `--backend` or the environment gives.
  private var askedBackends: [String]? {
    (invocation[.backend] ?? environment["FACET_BACKEND"].flatMap { $0.isEmpty ? nil : $0 }).map { list in
      launcher.backends.map(\.name).index(ofName: list) != nil
        ? [list]
        : list.split(separator: ",", omittingEmptySubsequences: false).map { $0.filter { $0 != " " } }
    }
  }

  /// The backends that `--backend`, the environment or the config asks for. The first leads the run.
  func chooseBackends(configured: [String]) throws(UsageError) -> [any Backend] {
    let place = invocation.has(.backend) || askedBackends == nil ? "" : " in FACET_BACKEND"
    let known = launcher.backends.map(\.name)
    let names = askedBackends ?? configured
    var chosen: [any Backend] = []
    for name in names.isEmpty ? [known.first ?? ""] : names {
      guard let backend = launcher.backends.first(where: { $0.name.lowercased() == name.lowercased() }) else {
        throw UsageError("unknown backend \(name.quoted)\(place)\(name.suggestion(from: known))")
      }
      guard !chosen.contains(where: { $0.name == backend.name }) else {
        throw UsageError("the backend \(backend.name.quoted) is listed twice\(place)")
      }
      chosen.append(backend)
    }
    if !chosen.contains(where: { $0.name == "web" }), invocation.command.isRoot,
      let flag = launcher.browserArguments.first(where: { invocation.has($0.option) })
    {
      throw UsageError("\(flag.option.name) is for the web backend; add --backend web")
    }
    return chosen
  }
}
