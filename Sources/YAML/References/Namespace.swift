import FacetValues

/// What names mean in one use of a file: its ids, the titles of its pages, and its inputs.
package final class Namespace {
  package enum Input {
    case given(Reference.Given, isSecret: Bool)
    /// It stands for a reference of the file that includes this one.
    case following(Reference)
  }

  /// What is put before each id that the file defines, such as `web-`.
  package let prefix: String
  /// Absent if the file declares no `inputs`.
  let inputs: [String: Input]?

  private let outer: Namespace?
  /// The whole ids of all that the file defines or includes.
  private var ids: Set<String> = []
  private var pageTitles: [String: String] = [:]

  /// With no `name`, the file shares the ids of `outer`.
  package init(named name: String?, in outer: Namespace?, inputs: [String: Input]?) {
    prefix = (outer?.prefix ?? "") + (name.map { $0 + "-" } ?? "")
    (self.outer, self.inputs) = (outer, inputs)
  }

  /// Takes an id as the file's own, and returns what the workspace calls it.
  package func define(_ name: String) -> String {
    for namespace in sequence(first: self, next: \.outer) { namespace.ids.insert(prefix + name) }
    return prefix + name
  }

  /// Notes what the workspace calls one of the file's pages.
  package func definePage(_ title: String, as wholeTitle: String) {
    for namespace in sequence(first: self, next: \.outer) where namespace.prefix == prefix {
      namespace.pageTitles[title] = wholeTitle
    }
  }

  /// The file's own id of that name, or else that of the nearest file around it.
  func id(_ name: String) -> String { ids.contains(prefix + name) ? prefix + name : outer?.id(name) ?? name }

  func pageTitle(_ title: String) -> String { pageTitles[title] ?? outer?.pageTitle(title) ?? title }
}
