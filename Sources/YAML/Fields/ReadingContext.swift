import FacetValues

/// What all the fields of one document share: the mistakes so far, and the keys that each mapping takes.
package final class ReadingContext {
  private struct UnknownKey {
    let field: Field
    let message: String
    let candidates: [String]
  }

  /// Present while a place is read in which references may stand.
  weak var templates: TemplateCollector?
  /// Present while a config is read for a flow with `fixtures`.
  package var relocation: Relocation?

  private var diagnostics: [Diagnostic]
  private var omitted = 0
  private var unknownKeys: [UnknownKey] = []
  private var scopes: [(field: Field, keys: [String])] = []
  /// Each keeps its source, whose identity could otherwise pass to another.
  private var namespaces: [ObjectIdentifier: (source: SourceFile, namespace: Namespace)] = [:]

  init(_ diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }

  /// How many mistakes there are so far.
  package var count: Int { diagnostics.count + unknownKeys.count + omitted }

  package func report(_ diagnostic: @autoclosure () -> Diagnostic) {
    if count < Diagnostics.limit { diagnostics.append(diagnostic()) } else { omitted += 1 }
  }

  /// Holds a report back until the end, when it is known whether a mapping nearby takes the key.
  func reportUnknownKey(_ field: Field, _ message: String, candidates: [String]) {
    if count < Diagnostics.limit {
      unknownKeys.append(UnknownKey(field: field, message: message, candidates: candidates))
    } else {
      omitted += 1
    }
  }

  func note(_ field: Field, takes keys: [String]) { scopes.append((field, keys)) }

  /// Says what the names in a source mean.
  package func use(_ namespace: Namespace, for source: SourceFile) {
    namespaces[ObjectIdentifier(source)] = (source, namespace)
  }

  func namespace(of source: SourceFile) -> Namespace? { namespaces[ObjectIdentifier(source)]?.namespace }

  func finish() -> Diagnostics? {
    // Fields refer to this object, so keeping them would be a cycle.
    defer { (unknownKeys, scopes) = ([], []) }
    let all =
      diagnostics + unknownKeys.map { Diagnostic($0.message + advice(for: $0), at: $0.field.keyLocation) }
    return all.isEmpty ? nil : Diagnostics(all, omitted: omitted)
  }

  private func advice(for unknown: UnknownKey) -> String {
    let key = unknown.field.typedName
    if key.unicodeScalars.contains("\u{A0}") { return "; it holds a no-break space, so retype the spaces" }
    if key.contains(":") { return "; put a space after the colon" }
    guard let mapping = unknown.field.parent else { return "" }
    if mapping.parent == nil, unknown.field.keyLocation.textAfter.contains(": &") {
      return "; a key that only holds an anchor must start with 'x-'"
    }
    let homes = scopes.lazy.filter { $0.field !== mapping && $0.keys.contains(key) }.map(\.field)
    let inner = homes.filter { $0.isInside(mapping) && $0.keyLocation.precedes(unknown.field.keyLocation) }
    if let home = inner.max(by: { $0.keyLocation.precedes($1.keyLocation) }) {
      return "; it belongs under \(home.subject) on line \(home.keyLocation.line), so indent it further"
    }
    if let home = homes.last(where: mapping.isInside) {
      let place = home.parent == nil ? "at the top level" : "directly under \(home.subject)"
      return "; it belongs \(place), so indent it less"
    }
    return key.suggestion(from: unknown.candidates)
  }
}
