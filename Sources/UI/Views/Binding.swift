/// A value to show, and the way to propose another. A control holds no value of its own.
///
///     TextField("Name", text: send.binding(state.name, Action.nameChanged))
///     Toggle("Done", isOn: Binding(item.isDone) { _ in send(.toggle(id: item.id)) })
///
/// A binding to a struct gives one for each of its fields, so a whole form needs one action:
///
///     let person = send.binding(state.person, Action.edited)
///     TextField("City", text: person.address.city)
@dynamicMemberLookup
public struct Binding<Bound: Sendable>: Sendable {
  private let get: @Sendable () -> Bound
  private let set: @Sendable (Bound) -> Void

  /// Creates a binding from a value, and what to do with a new one.
  public init(_ value: Bound, set: @escaping @Sendable (Bound) -> Void) {
    self.init(get: { value }, set: set)
  }

  init(get: @escaping @Sendable () -> Bound, set: @escaping @Sendable (Bound) -> Void) {
    self.get = get
    self.set = set
  }

  /// The value. Setting it proposes a new one.
  public var value: Bound {
    get { get() }
    nonmutating set { set(newValue) }
  }

  /// A binding to one field. Setting it proposes the whole value, with that field changed.
  public subscript<Part>(dynamicMember field: WritableKeyPath<Bound, Part> & Sendable) -> Binding<Part> {
    Binding<Part>(get: { value[keyPath: field] }, set: { value[keyPath: field] = $0 })
  }
}
