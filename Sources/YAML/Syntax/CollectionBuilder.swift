import FacetValues

/// Gathers a sequence or a mapping. It applies `<<`, and refuses what libyaml lets through: a repeated key.
struct CollectionBuilder {
  private let isMapping: Bool
  private let isFlow: Bool
  private let location: TextLocation
  /// In a mapping, keys and values by turns.
  private var nodes: [YAMLNode] = []
  private var valuesWithoutColons: Set<Int> = []

  init(isMapping: Bool, isFlow: Bool, location: TextLocation) {
    self.isMapping = isMapping
    self.isFlow = isFlow
    self.location = location
  }

  var awaitsFlowValue: Bool { isMapping && isFlow && !nodes.count.isMultiple(of: 2) }

  mutating func add(_ node: YAMLNode, lacksColon: Bool) {
    if lacksColon { valuesWithoutColons.insert(nodes.count) }
    nodes.append(node)
  }

  func finish(report: (String, TextLocation) -> Void) -> YAMLNode {
    YAMLNode(content: isMapping ? .mapping(entries(report: report)) : .sequence(nodes), location: location)
  }

  private func entries(report: (String, TextLocation) -> Void) -> [YAMLNode.Entry] {
    var entries: [YAMLNode.Entry] = []
    var lines: [String: Int] = [:]
    var merge: (index: Int, node: YAMLNode)?
    var followsText = false
    for index in stride(from: 1, to: nodes.count, by: 2) {
      let (key, value) = (nodes[index - 1], nodes[index])
      let isSevered = followsText && valuesWithoutColons.contains(index)
      if case .scalar(let text, true) = value.content {
        followsText = isSevered || !text.isEmpty
      } else {
        followsText = false
      }
      guard case .scalar(let name, let isPlain) = key.content else {
        report(
          "a key must be text, not a list or a mapping; text that starts with a bracket needs quotes",
          key.location)
        continue
      }
      if let first = lines[name] {
        report("duplicate key \(name.quoted); the first is on line \(first)", key.location)
        continue
      }
      lines[name] = key.location.line
      if name == "<<", isPlain {
        merge = (entries.count, value)
      } else {
        entries.append(
          YAMLNode.Entry(key: name, location: key.location, value: value, isSeveredText: isSevered))
      }
    }
    guard let merge else { return entries }
    let inherited = Self.entries(merging: merge.node, report: report)
    entries.insert(
      contentsOf: inherited.filter { lines.updateValue(0, forKey: $0.key) == nil }, at: merge.index)
    return entries
  }

  private static func entries(merging node: YAMLNode, report: (String, TextLocation) -> Void) -> [YAMLNode
    .Entry]
  {
    let parts = if case .sequence(let parts) = node.content { parts } else { [node] }
    return parts.flatMap { part in
      if case .mapping(let entries) = part.content { return entries }
      report("'<<' merges a mapping or a list of mappings, as in '<<: *defaults'", part.location)
      return []
    }
  }
}
