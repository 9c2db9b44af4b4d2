import FacetKernel

/// The settings that a backend declares, which a config gives under its name.
package struct BackendDeclaration: Sendable {
  let name: String
  private let yaml: String

  package init(name: String, yaml: String) {
    self.name = name
    self.yaml = yaml
  }

  func settings() throws(Diagnostics) -> [Setting] {
    try YAMLDocument(SourceFile(yaml, name: "<settings of the backend \(name.quoted)>")).read {
      $0.settingDeclarations()
    }
  }
}

extension ConfigFile {
  /// Reads which backends to run, and their own settings.
  mutating func readBackends(_ fields: Fields, of root: Field, catalog: Catalog) {
    var seen: Set<String> = []
    configuration.backends =
      fields["backend"]?.oneOrMany().readAll { field in
        let name = catalog.backends.map { field.choice($0, noun: "backend") } ?? field.string()
        return name.flatMap {
          seen.insert($0).inserted ? $0 : field.reject("the backend \($0.quoted) is listed twice")
        }
      } ?? []
    for backend in catalog.backendDeclarations {
      do {
        let settings = try backend.settings()
        // A backend that the config does not speak of adds nothing to what `config` prints.
        if fields[backend.name] != nil || seen.contains(backend.name) {
          backendSettings.append((backend.name, settings))
        }
        // One that is required must not stop a config that runs on another backend.
        let absent = Value.Object(settings.map { ($0.name, $0.defaultValue ?? .null) })
        configuration.backendSettings[backend.name] =
          fields[backend.name]?.settings(settings, of: backend.name) ?? absent
        if let host = configuration.backendSettings[backend.name]?["host"]?.string, !host.isLoopback,
          fields[backend.name]?.entry(named: "host")?.isOverride == false
        {
          exposures.append(Exposure("\(backend.name) lets other machines connect, at \(host)", .string(host)))
        }
      } catch {
        root.report(error)
      }
    }
  }
}

extension String {
  /// Whether, as a host, it can only mean this machine. A name such as `127.0.0.1.example.com` can mean any.
  fileprivate var isLoopback: Bool {
    let parts = split(separator: ".", omittingEmptySubsequences: false)
    return self == "localhost" || self == "::1"
      || parts.count == 4 && parts[0] == "127"
        && parts.allSatisfy { UInt8($0).map(String.init) == String($0) }
  }
}
