/// What tells a child from one that has taken its place.
package struct ChildIdentity: Hashable, Sendable {
  let caseName: String?
  package let id: AnyID?

  package init(_ state: some Sendable, in caseName: String? = nil) {
    self.caseName = caseName
    id = (state as? any Identifiable)?.erasedID
  }
}

extension Identifiable {
  fileprivate var erasedID: AnyID { AnyID(id) }
}

/// The name of an enum's case and the value in it, if `embed` is what makes that case.
func payload<Whole, Part>(of whole: Whole, madeBy embed: (Part) -> Whole) -> (name: String?, value: Part)? {
  guard let (name, content) = Mirror(reflecting: whole).children.first else { return nil }
  // A labelled value is reflected as a tuple of one.
  let part = content as? Part ?? Mirror(reflecting: content).children.first?.value as? Part
  guard let part, Mirror(reflecting: embed(part)).children.first?.label == name else { return nil }
  return (name, part)
}
