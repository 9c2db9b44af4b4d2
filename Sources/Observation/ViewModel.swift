import Observation

/// A model's view state, for SwiftUI or any other observer on the main actor.
///
/// An observer is woken only when a field that it read has changed.
///
///     @Bindable var model: ViewModel<Profile>
///
///     Text(model.greeting)
///     TextField("Name", text: $model[.init(\.name, send: Profile.Action.nameChanged)])
///     Button("Save") { model.send(.save) }
///
/// Children and bindings are subscripts, as a property would hide the state's field of its name.
@MainActor
@dynamicMemberLookup
public final class ViewModel<Root: Model>: Observable {
  let observedModel: ObservedModel<Root>
  /// Keeps the store and every model above this one alive.
  let keptRoot: AnyObject

  /// Creates a view model that follows a store.
  public convenience init(_ store: Store<Root>) {
    let follower = StoreFollower(store)
    self.init(follower.root, keeping: follower)
  }

  /// Creates a view model that shows one view state and ignores every action. It has no children.
  public convenience init(showing state: Root.ViewState) {
    let observed = ObservedModel<Root>(showing: state)
    self.init(observed, keeping: observed)
  }

  /// Creates a view model that shows one state, with its children, and ignores every action, as for a preview.
  public convenience init(_ model: Root, showing state: Root.State) {
    let observed = ObservedModel(model, state: state, send: nil)
    self.init(observed, keeping: observed)
  }

  init(_ observed: ObservedModel<Root>, keeping root: AnyObject) {
    (observedModel, keptRoot) = (observed, root)
    observed.viewModel = self
  }

  /// Up to `count` view models that each show another sample of the view state's type. See ``Samples``.
  public static func samples(_ count: Int) -> [ViewModel] {
    Samples<Root.ViewState>.ofType.prefix(count).map(ViewModel.init(showing:))
  }

  /// Up to `count` view models that each show a state which `model` can reach. The first is the best for a preview.
  ///
  /// Made-up actions are played through its `update`, unless its state is ``Sampled``.
  public static func samples(_ count: Int, of model: Root) -> [ViewModel] {
    model.sampleStates(count).map { ViewModel(model, showing: $0) }
  }

  /// The whole view state. Reading it makes an observer depend on every field.
  public var state: Root.ViewState { self[dynamicMember: \.self] }

  /// A field of the view state.
  public subscript<Member: Equatable>(dynamicMember keyPath: KeyPath<Root.ViewState, Member>) -> Member {
    observedModel.access(keyPath) { $0.viewState[keyPath: keyPath] != $1.viewState[keyPath: keyPath] }
    return observedModel.frame.viewState[keyPath: keyPath]
  }

  /// Sends an action. Unless the store is busy on another thread, the fields show its result on return.
  ///
  /// A child that has gone keeps its last state, for the animation of its leaving, and ignores actions.
  @discardableResult
  public func send(_ action: Root.Action) -> EventTask { observedModel.send?(action) ?? .done }
}
