import FacetValues

/// A parsed file. Configs, manifests and flows are all read through one.
///
///     let name = try YAMLDocument(SourceFile(contentsOf: path)).read { root in
///       root.fields(["name", "steps"])?.require("name")?.string()
///     }
package struct YAMLDocument: Sendable {
  package var root: YAMLNode
  /// Mistakes that did not stop the parser. `read` reports them together with its own.
  package var problems: [Diagnostic] = []

  package init(_ source: SourceFile) throws(Diagnostics) {
    try Limits.check(source)
    let source = source.joiningSurrogatePairs()
    var composer = Composer(source)
    root = try EventParser.parse(source) { parser throws(Diagnostics) in try composer.compose(parser) }
    problems = composer.problems
  }

  /// Makes a document of nodes that were not parsed, such as settings that came as data.
  init(root: YAMLNode) { self.root = root }

  /// Makes a document of data, whose mistakes are all placed at the start of `source`.
  package init(_ value: Value, in source: SourceFile) { root = YAMLNode(value, at: source.start) }

  /// Runs `body` on the root, and throws all that was reported. `body` returns `nil` only after a report.
  package func read<Result>(_ body: (Field) -> Result?) throws(Diagnostics) -> Result {
    let reading = ReadingContext(problems)
    let result = body(Field(root: root, reading: reading))
    if let diagnostics = reading.finish() { throw diagnostics }
    guard let result else { throw Diagnostics("this file cannot be read", at: root.location) }
    return result
  }
}
