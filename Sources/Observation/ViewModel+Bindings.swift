extension ViewModel {
  /// Something that a control shows, and the action that proposes a new value for it.
  public struct Field<Bound: Equatable>: Hashable {
    fileprivate let keyPath: AnyKeyPath
    fileprivate let read: @MainActor (ViewModel) -> Bound
    fileprivate let action: @MainActor (Root?, _ old: Bound, _ new: Bound) -> Root.Action?

    /// Whether both are for the same field. Key paths through a subscript need its argument to be hashable.
    public static func == (left: Field, right: Field) -> Bool { left.keyPath == right.keyPath }

    /// Hashes the key path alone, as `==` ignores the action.
    public func hash(into hasher: inout Hasher) { hasher.combine(keyPath) }
  }

  /// A value that sends its action when it is set. `@Bindable` makes a binding of it.
  public subscript<Bound>(field: Field<Bound>) -> Bound {
    get {
      observedModel.access(field)
      return field.read(self)
    }
    set {
      if let action = field.action(observedModel.model, field.read(self), newValue) { send(action) }
      // The control already shows what it proposed, so it must be told even if the model kept the old value.
      if field.read(self) != newValue { observedModel.wake(field) }
    }
  }
}

/// A child that a sheet shows. Its `id` changes when another child takes its place.
public struct Presented<Content: Model>: Hashable, Identifiable {
  /// The child's view model.
  public let model: ViewModel<Content>
  /// What tells it from the next child.
  public let id: ObjectIdentifier

  /// Whether both are the same child.
  public static func == (left: Self, right: Self) -> Bool { left.id == right.id }

  /// Hashes the id.
  public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

@MainActor
extension ViewModel.Field {
  /// Pairs a field of the view state with its action.
  public init(_ keyPath: KeyPath<Root.ViewState, Bound>, send action: @escaping (Bound) -> Root.Action) {
    self.init(keyPath: keyPath, read: { $0[dynamicMember: keyPath] }, action: { action($2) })
  }

  /// A child that comes and goes, for a sheet. Setting `nil` sends `dismiss`.
  ///
  ///     .sheet(item: $model[.sheet(\.editor, dismiss: .editorClosed)]) { EditorView(model: $0.model) }
  public static func sheet<Content>(
    _ link: KeyPath<Root, Child<Root.State, Root.Action, Content>>, dismiss: Root.Action
  ) -> Self where Bound == Presented<Content>? {
    Self(
      keyPath: link,
      read: { $0[child: link].map { Presented(model: $0, id: ObjectIdentifier($0.observedModel)) } },
      action: { _, old, new in old != nil && new == nil ? dismiss : nil })
  }

  /// Whether an optional field has a value, for an alert. Setting `false` sends `dismiss`.
  public static func isPresented<Wrapped>(_ keyPath: KeyPath<Root.ViewState, Wrapped?>, dismiss: Root.Action)
    -> Self
  where Bound == Bool {
    Self(
      keyPath: keyPath, read: { $0.read(keyPath) { $0.viewState[keyPath: keyPath] != nil } },
      action: { _, old, new in old && !new ? dismiss : nil })
  }

  /// The ids of the screens, for a navigation stack. Only the model goes forward, as it alone can make a screen's state.
  ///
  ///     NavigationStack(path: $model[.path(\.screens)]) { … }
  public static func path<Screen>(_ link: KeyPath<Root, Screens<Root, Screen>>) -> Self where Bound == [Int] {
    Self(
      keyPath: link,
      read: { model in model.observedModel.model.map { model.ids(at: $0[keyPath: link].keyPath) } ?? [] },
      action: { model, old, new in
        old.goesBack(to: new) ? model?[keyPath: link].embed(.goTo(depth: new.count)) : nil
      })
  }

  /// The same for a stack with no ``Screens``. Going back sends the number of screens that are left.
  public static func path<Screen>(
    _ keyPath: KeyPath<Root.State, ScreenStack<Screen>>, back: @escaping (_ depth: Int) -> Root.Action
  ) -> Self where Bound == [Int] {
    Self(
      keyPath: keyPath, read: { $0.ids(at: keyPath) },
      action: { _, old, new in old.goesBack(to: new) ? back(new.count) : nil })
  }
}

extension ViewModel {
  fileprivate func ids<Screen>(at keyPath: KeyPath<Root.State, ScreenStack<Screen>>) -> [Int] {
    read(keyPath) { $0.state?[keyPath: keyPath].entries.map(\.id) ?? [] }
  }

  /// Something that is derived from a field. The current observer depends on that alone, and not on the whole field.
  fileprivate func read<Derived: Equatable>(
    _ keyPath: AnyKeyPath, _ derive: @escaping (ObservedModel<Root>.Frame) -> Derived
  ) -> Derived {
    observedModel.access([keyPath]) { derive($0) != derive($1) }
    return derive(observedModel.frame)
  }
}

extension [Int] {
  fileprivate func goesBack(to path: [Int]) -> Bool { path.count < count && starts(with: path) }
}
