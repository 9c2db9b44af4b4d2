/// A component's memory, for use while it renders.
///
/// A hook is known by the place where it is called, not by its turn, so one may stand under an `if`. One that a
/// rendering does not reach is dropped. In a loop, give each call an `id`.
public struct Hooks {
  let store: HookStore
  /// The calls of ``use(_:id:file:line:column:)`` that lead here.
  let scope: [HookKey.Site]

  /// A value that lasts as long as the component. Setting it, from any thread, renders the component again.
  public func state<Held: Sendable, ID: Hashable & Sendable>(
    _ initial: @autoclosure () -> Held, id: ID = 0,
    file: StaticString = #fileID, line: Int = #line, column: Int = #column
  ) -> Binding<Held> {
    let cell = store.slot(HookKey(scope, .init(file, line, column, id))) { Locked(initial()) }
    return Binding(
      get: { cell.current },
      set: { [weak store] new in
        let old = cell.withLock { exchange(&$0, with: new) }
        if (new as? any Equatable)?.isEqual(to: old) != true { store?.noteChange() }
      })
  }

  /// A value that lasts as long as the component. Setting it renders nothing.
  public func ref<Held: Sendable, ID: Hashable & Sendable>(
    _ initial: @autoclosure () -> Held, id: ID = 0,
    file: StaticString = #fileID, line: Int = #line, column: Int = #column
  ) -> Binding<Held> {
    let cell = store.slot(HookKey(scope, .init(file, line, column, id))) { Locked(initial()) }
    return Binding(get: { cell.current }, set: { new in cell.withLock { $0 = new } })
  }

  /// Does something after the component first renders, and again after each rendering in which `dependencies`
  /// has changed. The clean-up runs before that, and when the component goes.
  public func effect<Dependencies: Equatable, ID: Hashable & Sendable>(
    dependencies: Dependencies = 0, id: ID = 0,
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ perform: @escaping () -> Void, cleanUp: (() -> Void)? = nil
  ) {
    let slot = store.slot(HookKey(scope, .init(file, line, column, id))) { EffectSlot() }
    if slot.dependencies.map(dependencies.isEqual) != true {
      slot.dependencies = dependencies
      store.schedule(slot, perform: perform, cleanUp: cleanUp)
    }
  }

  /// Uses a custom hook. The hooks inside it are its own, however often it is used.
  public func use<Used: Hook, ID: Hashable & Sendable>(
    _ hook: Used, id: ID = 0, file: StaticString = #fileID, line: Int = #line, column: Int = #column
  ) -> Used.Output {
    hook.run(Hooks(store: store, scope: scope + [.init(file, line, column, id)]))
  }
}

/// Hooks put together for reuse.
///
///     struct Previous<Held: Equatable & Sendable>: Hook {
///       let value: Held
///
///       func run(_ hooks: Hooks) -> Held? {
///         let last = hooks.ref(Held?.none)
///         hooks.effect(dependencies: value) { last.value = value }
///         return last.value
///       }
///     }
public protocol Hook {
  /// What it gives the component.
  associatedtype Output

  /// Runs on each rendering.
  func run(_ hooks: Hooks) -> Output
}
