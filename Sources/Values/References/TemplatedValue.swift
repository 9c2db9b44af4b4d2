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

  /// The references that stand only where SQL binds them or JSON holds them, and so may be `NULL`.
  package var boundReferences: Set<Reference> {
    let bound = slots.flatMap(\.template.boundReferences)
    return Set(bound.filter { one in bound.count { $0 == one } == references.count { $0 == one } })
  }

  /// The value with each template rendered. `values` must have every reference, and every element of `lists`.
  /// SQL and JSON take what `typed` has instead.
  package func render(
    with values: [Reference: String], typed: [Reference: Value] = [:], lists: Template.Lists = [:]
  ) throws(FacetError) -> Value {
    func rendered(_ template: Template) throws(FacetError) -> Value {
      if template.context == .sql {
        return try template.spreading(lists).statement(with: values, typed: typed)
      }
      if template.context == .json, let sole = template.soleReference {
        let all = (lists[sole] ?? [sole]).map { typed[$0] ?? .string(values[$0] ?? "") }
        return lists[sole] == nil ? all[0] : .array(all)
      }
      return .string(try template.spreading(lists).render(with: values))
    }
    var result = value
    // From the end, as an argument that is repeated moves those after it.
    for slot in slots.reversed() {
      if slot.template.context == .argument, let index = slot.place.last.flatMap({ Int($0) }) {
        let words = try slot.template.repeated(over: lists).map(rendered)
        result.change(at: slot.place.dropLast()) { command in
          guard var all = command.array, all.indices.contains(index) else { return }
          all.replaceSubrange(index...index, with: words)
          command = .array(all)
        }
      } else {
        result.set(try rendered(slot.template), at: slot.place[...])
      }
    }
    return result
  }
}

extension Value {
  /// Replaces what a place leads to, if it leads anywhere.
  package mutating func set(_ new: Value, at place: ArraySlice<String>) { change(at: place) { $0 = new } }

  fileprivate mutating func change(at place: ArraySlice<String>, _ edit: (inout Value) -> Void) {
    switch (self, place.first) {
    case (_, nil): edit(&self)
    case (.object(var members), let key?):
      members[key]?.change(at: place.dropFirst(), edit)
      self = .object(members)
    case (.array(var elements), let key?):
      guard let index = Int(key), elements.indices.contains(index) else { return }
      elements[index].change(at: place.dropFirst(), edit)
      self = .array(elements)
    default: break
    }
  }
}
