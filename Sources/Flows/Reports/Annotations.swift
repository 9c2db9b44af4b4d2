import FacetConfig
import FacetSystem

/// Workflow commands by which GitHub Actions shows a failure at its line.
package struct Annotations {
  /// GitHub wants paths from the root of the checkout.
  private let root: String?

  /// Fails outside GitHub Actions.
  package init?(environment: [String: String]) {
    guard environment["GITHUB_ACTIONS"] == "true" else { return nil }
    root = environment["GITHUB_WORKSPACE"].flatMap(FileSystem.realPath).map { $0 + "/" }
  }

  package func line(for result: FlowResult) -> String? {
    result.report.map { line(for: $0.diagnostic, title: result.name, details: $0.details) }
  }

  package func line(for diagnostic: Diagnostic, title: String? = nil, details: [String] = []) -> String {
    let position = diagnostic.position
    var file = position.file
    if let root, let path = FileSystem.realPath(of: file), path.hasPrefix(root) {
      file = String(path.dropFirst(root.count))
    }
    let properties =
      "file=\(Self.property(file)),line=\(position.line),col=\(position.column)"
      + (title.map { ",title=\(Self.property($0))" } ?? "")
    return "::error \(properties)::"
      + ([diagnostic.message] + details).map(Self.data).joined(separator: "%0A")
  }

  private static func data(_ text: String) -> String { escaping("%", in: text) }
  private static func property(_ text: String) -> String { escaping("%:,", in: text) }

  private static func escaping(_ special: String, in text: String) -> String {
    text.printable.unicodeScalars.map {
      special.unicodeScalars.contains($0) ? HTTP.escape(String($0)) : String($0)
    }
    .joined()
  }
}
