import FacetUI

extension Params {
  /// The event of an `event` request. With `before`, a field's `change` says what text it was made from, which may no
  /// longer be the field's, and the same edit is made to what `source` has now.
  func event(for source: some NodeSource) throws(FacetError) -> Node.Event {
    var event = Node.Event(
      Node.Event.Kind(rawValue: try string("type")), target: try string("target"),
      value: self["value"] ?? .null,
      row: self["row"] == nil ? nil : try string("row"))
    if let before = self["before"]?.string, let after = event.value.string,
      let field = source.root.first(where: { $0.id == event.target })
    {
      event.value = .string(TextEdit(from: before, to: after).applied(to: field.props["text"]?.string ?? ""))
    }
    return event
  }
}
