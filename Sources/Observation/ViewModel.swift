import Observation

/// A store's view state, for SwiftUI or any other observer on the main actor.
///
/// An observer is woken only when a field that it read has changed.
///
///     @Bindable var model: ViewModel<Profile>
///
///     Text(model.greeting)
///     TextField("Name", text: $model[.init(\.name, send: Profile.Action.nameChanged)])
///     Button("Save") { model.send(.save) }
@MainActor
@dynamicMemberLookup
public final class ViewModel<Root: Model>: Observable {
  /// A field of the view state, and the action that proposes a new value for it.
  public struct Field<Bound: Equatable>: Hashable {
    fileprivate let keyPath: KeyPath<Root.ViewState, Bound>
    fileprivate let action: (Bound) -> Root.Action

    /// Pairs a field with its action.
    public init(_ keyPath: KeyPath<Root.ViewState, Bound>, send action: @escaping (Bound) -> Root.Action) {
      self.keyPath = keyPath
      self.action = action
    }

    /// Whether both are for the same field. Key paths through a subscript need its argument to be hashable.
    public static func == (left: Field, right: Field) -> Bool { left.keyPath == right.keyPath }

    /// Hashes the key path alone, as `==` ignores the action.
    public func hash(into hasher: inout Hasher) { hasher.combine(keyPath) }
  }

  /// What the registrar knows a field by, and how to tell whether that field has changed.
  private struct Watched {
    let token: KeyPath<ViewModel, Int>
    let differs: (Root.ViewState, Root.ViewState) -> Bool
  }

  private let store: Store<Root>?
  private let registrar = ObservationRegistrar()
  private var shown: Root.ViewState
  private var watched: [PartialKeyPath<Root.ViewState>: Watched] = [:]
  private var listener: ListenerToken?

  /// Creates a view model that follows a store.
  public init(_ store: Store<Root>) {
    self.store = store
    shown = store.model.present(store.state)
    let isDue = Locked(false)
    // A burst of changes makes one trip to the main actor, which then reads the latest state.
    listener = store.follow { [weak self] _ in
      guard !isDue.withLock({ exchange(&$0, with: true) }) else { return }
      Task { @MainActor in
        isDue.withLock { $0 = false }
        self?.catchUp()
      }
    }
  }

  /// Creates a view model that shows one state and ignores every action, as for a preview.
  public init(showing state: Root.ViewState) {
    store = nil
    shown = state
  }

  deinit { listener?.cancel() }

  /// Up to `count` view models that each show another sample of the view state. See ``Samples``.
  public static func samples(_ count: Int) -> [ViewModel] {
    Samples<Root.ViewState>.ofType.prefix(count).map(ViewModel.init(showing:))
  }

  /// Up to `count` view models that each show what `model` presents of another sample of its state.
  public static func samples(_ count: Int, of model: Root) -> [ViewModel] {
    model.sampleViewStates(count).map(ViewModel.init(showing:))
  }

  /// The whole view state. Reading it makes an observer depend on every field.
  public var state: Root.ViewState { self[dynamicMember: \.self] }

  /// A field of the view state.
  public subscript<Member: Equatable>(dynamicMember keyPath: KeyPath<Root.ViewState, Member>) -> Member {
    registrar.access(self, keyPath: watch(keyPath).token)
    return shown[keyPath: keyPath]
  }

  /// A field that sends its action when it is set. `@Bindable` makes a binding of it.
  public subscript<Bound>(field: Field<Bound>) -> Bound {
    get { self[dynamicMember: field.keyPath] }
    set {
      send(field.action(newValue))
      // The control already shows what it proposed, so it must be told even if the model kept the old value.
      guard shown[keyPath: field.keyPath] != newValue else { return }
      registrar.withMutation(of: self, keyPath: watch(field.keyPath).token) {}
    }
  }

  /// Sends an action. Unless the store is busy on another thread, the fields show its result on return.
  @discardableResult
  public func send(_ action: Root.Action) -> EventTask {
    defer { catchUp() }
    return store?.send(action) ?? .done
  }

  private nonisolated subscript(token number: Int) -> Int { number }

  private func watch<Member: Equatable>(_ keyPath: KeyPath<Root.ViewState, Member>) -> Watched {
    if let known = watched[keyPath] { return known }
    let field = Watched(token: \.[token: watched.count]) { $0[keyPath: keyPath] != $1[keyPath: keyPath] }
    watched[keyPath] = field
    return field
  }

  private func catchUp() {
    guard let store else { return }
    let latest = store.model.present(store.state)
    let changed = watched.values.filter { $0.differs(shown, latest) }
    for field in changed { registrar.willSet(self, keyPath: field.token) }
    shown = latest
    for field in changed { registrar.didSet(self, keyPath: field.token) }
  }
}
