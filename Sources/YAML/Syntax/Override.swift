import FacetValues

/// One `path.to.key=value`, laid over a document before it is read.
package struct Override: Sendable {
  private struct Step {
    let key: String
    let location: TextLocation
  }

  private let steps: [Step]
  private let value: YAMLNode

  /// A value that starts with a bracket or a quote is YAML. Any other is one scalar, as typed.
  /// A relative path in it starts at `directory`.
  package init(parsing assignment: String, directory: String) throws(Diagnostics) {
    let source = SourceFile(assignment, name: "--set", directory: directory, origin: .override)
    let sides = assignment.unicodeScalars.split(
      separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
    let keys = sides[0].split(separator: ".", omittingEmptySubsequences: false)
    guard sides.count == 2, !keys.contains(where: \.isEmpty) else {
      throw Diagnostics("expected PATH=VALUE, as in features.counter.settings.step=5", at: source.start)
    }
    guard keys.count <= Limits.depth else { throw Diagnostics(Limits.tooDeep, at: source.start) }
    var location = source.start
    steps = keys.map { key in
      defer { location = location.advanced(by: key.count + 1) }
      return Step(key: String(key), location: location)
    }
    let text = String(sides[1])
    guard let first = text.first, "[{\"'".contains(first) else {
      value = YAMLNode(content: .scalar(text, isPlain: !text.isEmpty), location: location)
      return
    }
    // Spaces stand in for the path, so that columns still count from the start of the argument.
    let padding = String(repeating: " ", count: location.column - 1)
    let document = try YAMLDocument(
      SourceFile(padding + text, name: source.name, directory: directory, origin: .override))
    value = try document.read(\.node)
  }

  /// Sets a value that is data, and is never read as YAML or expanded. Diagnostics call it `name`.
  package init(path: String, value: Value, name: String, directory: String) {
    let location = SourceFile(value.string ?? value.json, name: name, directory: directory, origin: .literal)
      .start
    steps = path.split(separator: ".").map { Step(key: String($0), location: location) }
    self.value = YAMLNode(value, at: location)
  }

  package func apply(to document: inout YAMLDocument) throws(Diagnostics) {
    document.root = try replacing(steps[...], in: document.root)
  }

  private func replacing(_ steps: ArraySlice<Step>, in node: YAMLNode) throws(Diagnostics) -> YAMLNode {
    guard let step = steps.first else { return value }
    var entries: [YAMLNode.Entry] = []
    switch node.content {
    case .sequence(var elements):
      guard let index = Int(step.key), (0...elements.count).contains(index) else {
        let message = "this is a list, so \(step.key.quoted) must be a position from 0 to \(elements.count)"
        throw Diagnostics(message, at: step.location)
      }
      if index == elements.count { elements.append(.empty(at: step.location)) }
      elements[index] = try replacing(steps.dropFirst(), in: elements[index])
      return YAMLNode(content: .sequence(elements), location: node.location)
    case .mapping(let existing): entries = existing
    case .scalar where node.isNull: break
    case .scalar(let text, _):
      throw Diagnostics("cannot set \(step.key.quoted) inside the value \(text.quoted)", at: step.location)
    }
    let index = entries.map(\.key).index(ofName: step.key) ?? entries.count
    if index == entries.count {
      entries.append(YAMLNode.Entry(key: step.key, location: step.location, value: .empty(at: step.location)))
    }
    entries[index].value = try replacing(steps.dropFirst(), in: entries[index].value)
    return YAMLNode(content: .mapping(entries), location: node.location)
  }
}
