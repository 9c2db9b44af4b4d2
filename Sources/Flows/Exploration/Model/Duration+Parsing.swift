import FacetConfig

extension Duration {
  /// Reads one as a flow spells it, such as `500ms` or `1h30m`.
  package init?(parsing text: String) {
    let document = YAMLDocument(.string(text), in: SourceFile("", name: ""))
    guard let duration = try? document.read({ $0.duration() }) else { return nil }
    self = duration
  }
}
