import FacetConfig

/// Reads parts of a flow that come as data rather than from its file, exactly as the file's would be read.
package final class FlowPartReader {
  private static let source = SourceFile("", name: "flow")

  private let known: KnownNames

  package init(for flow: Flow) { known = KnownNames(flow.factory, replayed: []) }

  /// Starts on another list of steps, in which none has opened a feature yet.
  package func rewind() { known.forgetSteps() }

  package func step(_ value: Value) throws(Diagnostics) -> Step {
    try YAMLDocument(value, in: Self.source).read(StepReader(known: known, hasScreen: true).step)
  }

  package func rules(_ values: [Value]) throws(Diagnostics) -> [Rule] {
    try YAMLDocument(.array(values), in: Self.source).read(StepReader(known: known, hasScreen: true).rules)
  }

  /// Reads one item of a stub's `answers`. Any thread may call it.
  package static func reply(_ fields: Value.Object, from capability: String) throws(Diagnostics) -> Stub.Reply
  {
    try YAMLDocument(.object(fields), in: source).read {
      StubReader(known: KnownNames(nil, replayed: [])).reply($0, from: capability)
    }
  }

  /// The arguments that an action takes, if that can be known.
  package func parameters(of action: String, in feature: String) -> [Schema.Field]? {
    known.parameters(of: action, in: feature)
  }
}
