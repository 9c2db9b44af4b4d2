/// How flow files are named.
package enum FlowPath {
  private static let suffixes = [".flow.yaml", ".flow.yml"]

  static func isFlow(_ path: String) -> Bool { suffixes.contains(where: path.lowercased().hasSuffix) }

  /// The path without `.flow.yaml`, with which the names of the files that belong to the flow begin.
  package static func stem(of path: String) -> String {
    String(
      path.dropLast((suffixes + [".yaml", ".yml"]).first(where: path.lowercased().hasSuffix)?.count ?? 0))
  }
}
