/// A value, some of whose texts are known only once references have values.
package struct TemplatedValue: Hashable, Sendable {
  /// The keys and positions that lead to a template.
  package typealias Place = [String]

  package struct Slot: Hashable, Sendable {
    package let place: Place
    package let template: Template

    package init(_ template: Template, at place: Place) {
      self.template = template
      self.place = place
    }
  }

  /// It has each template as it is written.
  package var value: Value
  package var slots: [Slot]

  package init(_ value: Value, slots: [Slot] = []) {
    self.value = value
    self.slots = slots
  }

  package var references: [Reference] { slots.flatMap(\.template.references) }

  /// The references that stand only where SQL binds them, and so may be `NULL`.
  package var boundReferences: Set<Reference> {
    let bound = slots.flatMap(\.template.boundReferences)
    return Set(bound.filter { one in bound.count { $0 == one } == references.count { $0 == one } })
  }

  /// The value with each template rendered. `values` must have every reference. SQL binds what `typed` has instead.
  package func render(with values: [Reference: String], typed: [Reference: Value] = [:]) throws(FacetError)
    -> Value
  {
    var result = value
    for slot in slots {
      let rendered =
        try slot.template.context == .sql
        ? slot.template.statement(with: values, typed: typed) : .string(slot.template.render(with: values))
      result.set(rendered, at: slot.place[...])
    }
    return result
  }
}

extension Value {
  /// Replaces what a place leads to, if it leads anywhere.
  package mutating func set(_ new: Value, at place: ArraySlice<String>) {
    switch (self, place.first) {
    case (_, nil): self = new
    case (.object(var members), let key?):
      members[key]?.set(new, at: place.dropFirst())
      self = .object(members)
    case (.array(var elements), let key?):
      guard let index = Int(key), elements.indices.contains(index) else { return }
      elements[index].set(new, at: place.dropFirst())
      self = .array(elements)
    default: break
    }
  }
}
