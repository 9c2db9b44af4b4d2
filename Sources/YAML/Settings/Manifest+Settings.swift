import FacetValues

// Values that came as data rather than from a file. A duration may be a number of seconds, `null` means absent, and
// nothing is expanded.

extension Manifest {
  /// Checks settings, and fills in the defaults.
  package func resolve(settings given: Value.Object, directory: String) throws(FacetError) -> Value.Object {
    try settings.resolve(given, noun: "setting", of: id, directory: directory)
  }
}

extension Manifest.Action {
  /// Checks arguments, and fills in the defaults. An action that declares none takes any.
  package func resolve(arguments given: Value.Object, directory: String) throws(FacetError) -> Value.Object {
    try arguments?.resolve(given, noun: "argument", of: name.quoted, directory: directory) ?? given
  }
}

extension [Setting] {
  fileprivate func resolve(_ given: Value.Object, noun: String, of owner: String, directory: String)
    throws(FacetError) -> Value.Object
  {
    let present = Value.Object(given.filter { !$0.value.isNull }.map { ($0.key, $0.value) })
    let source = SourceFile("", name: noun + "s", directory: directory, origin: .literal)
    let root = YAMLNode(SettingType.object(self).written(.object(present)), at: source.start)
    do {
      return try YAMLDocument(root: root).read { $0.settings(self, noun: noun, of: owner) }
    } catch {
      throw FacetError(.invalid, error.all.map(\.message).joined(separator: "\n"))
    }
  }
}
