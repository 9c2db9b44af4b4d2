import FacetValues

extension Manifest {
  /// Checks settings that came as data rather than from a file, and fills in the defaults.
  /// A duration may be a number of seconds, `null` means absent, and nothing is expanded.
  package func resolve(settings given: Value.Object, directory: String) throws(FacetError) -> Value.Object {
    let present = Value.Object(given.filter { !$0.value.isNull }.map { ($0.key, $0.value) })
    let source = SourceFile("", name: "settings", directory: directory, origin: .literal)
    let root = YAMLNode(SettingType.object(settings).written(.object(present)), at: source.start)
    do {
      return try YAMLDocument(root: root).read { $0.settings(settings, of: id) }
    } catch {
      throw FacetError(.invalid, error.all.map(\.message).joined(separator: "\n"))
    }
  }
}
