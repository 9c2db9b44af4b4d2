import FacetValues

/// Gathers the templates that are found while one part of a feature's entry is read.
package final class TemplateCollector {
  /// The ids of the config's features.
  let features: Set<String>
  package private(set) var found: [(field: Field, template: Template)] = []

  /// The feature whose entry it is.
  private let owner: String

  package init(features: Set<String>, owner: String) { (self.features, self.owner) = (features, owner) }

  /// Runs `read`, which may find templates in `field` and below it.
  package func reading(_ field: Field, _ read: () -> Value?) -> TemplatedValue? {
    let start = found.count
    field.reading.templates = self
    defer { field.reading.templates = nil }
    guard let value = read() else { return nil }
    let depth = field.path.count
    return TemplatedValue(
      value, slots: found[start...].map { .init($0.template, at: Array($0.field.path.dropFirst(depth))) })
  }

  /// Reads a path that stands bare, as in a comparison, as a reference to it would be read. Not for use in ``reading``.
  package func reference(to path: StatePath, at field: Field) -> Reference? {
    guard let reference = field.resolve(Reference(path)) else { return nil }
    _ = add(Template([.reference(reference)]), at: field)
    return found.last?.template.references.first
  }

  /// A reference to a feature could carry a file's line into a URL or a command, so it needs trust.
  package var exposures: [Exposure] {
    found.compactMap { field, template in
      let paths = Set(template.references.filter { $0.given == nil }.map(\.path.description)).sorted()
      return paths.isEmpty
        ? nil
        : Exposure(
          "\(field.path.joined(separator: ".")) uses \(paths.joined(separator: ", "))", field.node.value)
    }
  }

  /// Notes a template if it has references, and returns what stands in its place until they have values.
  func add(_ template: Template, at field: Field) -> Value {
    var template = template
    // A feature that is really called `self` keeps its name.
    for case (let index, .reference(let reference)) in template.parts.enumerated()
    where !features.contains(StatePath.ownName) {
      template.parts[index] = .reference(reference.owned(by: owner))
    }
    if !template.references.isEmpty { found.append((field, template)) }
    return .string(template.unresolved)
  }
}
