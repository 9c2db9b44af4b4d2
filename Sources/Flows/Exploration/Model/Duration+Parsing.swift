import FacetConfig

extension Duration {
  /// To a whole number of milliseconds, which a step can spell.
  var roundedUp: Duration { .milliseconds(Int((self / .milliseconds(1)).rounded(.up))) }

  /// Reads one as a flow spells it, such as `500ms` or `1h30m`.
  package init?(parsing text: String) {
    let document = YAMLDocument(.string(text), in: SourceFile("", name: ""))
    guard let duration = try? document.read({ $0.duration() }) else { return nil }
    self = duration
  }
}
