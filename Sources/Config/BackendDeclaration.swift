import FacetKernel

/// The settings that a backend declares, which a config gives under its name.
package struct BackendDeclaration: Sendable {
  package let name: String
  /// Whether the run may use it though the config does not name it. If not, a start is spared reading it.
  package var mayRun = true
  let mistakes: @Sendable (_ settings: Value) -> [[String]: String]
  private let yaml: String

  package init(name: String, yaml: String, mistakes: @escaping @Sendable (Value) -> [[String]: String]) {
    (self.name, self.yaml, self.mistakes) = (name, yaml, mistakes)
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
      let isNamed = fields[backend.name] != nil || seen.contains(backend.name)
      guard isNamed || backend.mayRun else { continue }
      do {
        let settings = try backend.settings()
        // A backend that the config does not speak of adds nothing to what `config` prints.
        if isNamed { backendSettings.append((backend.name, settings)) }
        // One that is required must not stop a config that runs on another backend.
        let absent = Value.Object(settings.map { ($0.name, $0.defaultValue ?? .null) })
        let values = fields[backend.name]?.settings(settings, of: backend.name)
        configuration.backendSettings[backend.name] = values ?? absent
        guard let values, let field = fields[backend.name] else { continue }
        for (path, message) in backend.mistakes(.object(values)) {
          path.reduce(field) { $0.entry(named: $1) ?? $0 }.reportAtKey(message.printable)
        }
        exposures += Self.exposures(ofListener: field, values: values)
      } catch {
        root.report(error)
      }
    }
  }

  /// Whom a backend that has a `host` lets in. Each person counts apart, so that taking one out needs no trust.
  private static func exposures(ofListener field: Field, values: Value.Object) -> [Exposure] {
    func written(_ name: String) -> Value? {
      field.entry(named: name)?.isOverride == false && values[name] != .null ? values[name] : nil
    }
    guard values["host"] != nil else { return [] }
    var found: [(deed: String, details: Value)] = []
    if let host = written("host")?.string, !host.isLoopback {
      found.append(("lets other machines connect, at \(host)", .string(host)))
    }
    if let url = written("url") { found.append(("lets a page at its 'url' connect", url)) }
    if let proxy = written("proxy") { found.append(("lets in whoever a proxy names", proxy)) }
    found += written("people")?.object?.map { ("lets in \($0.key)", $0.value) } ?? []
    return found.map { Exposure("\(field.name) \($0.deed)", $0.details) }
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
