import FacetKernel
import FacetSystem
import FacetTestSupport

/// The files that the release made or accepted, which no test may write to.
enum Released {
  static func path(_ name: String) -> String { Project.path("Tests/Released/\(name)") }

  static func text(_ name: String) throws -> String { try Project.text(at: path(name)) }

  /// Hides the variables that the released configs read.
  static let environment = ["TEAM": "", "START": "", "ROW": "", "LC_ALL": "C.UTF-8"]
}

extension Value {
  /// This value without the fields, at any depth, that have been added since `released`.
  func withoutAdditions(since released: Value) -> Value {
    switch (self, released) {
    case (.object(let fields), .object(let old)):
      .object(
        Object(
          fields.compactMap { name, value in old[name].map { (name, value.withoutAdditions(since: $0)) } }))
    case (.array(let items), .array(let old)) where items.count == old.count:
      .array(zip(items, old).map { $0.withoutAdditions(since: $1) })
    default: self
    }
  }
}
