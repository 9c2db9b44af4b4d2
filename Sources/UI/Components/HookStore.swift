/// Which of a component's hooks a call means.
struct HookKey: Hashable {
  struct Site: Hashable {
    let file: String
    let line: Int
    let column: Int
    let id: AnyHashable

    init(_ file: StaticString, _ line: Int, _ column: Int, _ id: some Hashable) {
      self.file = file.description
      self.line = line
      self.column = column
      self.id = id
    }
  }

  let scope: [Site]
  let site: Site
  /// Above zero only for a call that lacks the id that it needs.
  var repetition = 0

  init(_ scope: [Site], _ site: Site) {
    self.scope = scope
    self.site = site
  }
}

/// What an effect hook remembers.
final class EffectSlot {
  var dependencies: Any?
  var cleanUp: (() -> Void)?
}

/// One component's hooks. Only ``noteChange()`` may be called from another thread than the tree's.
final class HookStore: @unchecked Sendable {
  private(set) weak var instance: Instance?
  private weak let changes: HookChanges?
  private let report: (String) -> Void
  private var slots: [HookKey: AnyObject] = [:]
  /// In the order of their calls, so that clean-ups run in a known one.
  private var effects: [EffectSlot] = []
  private var unreached: [HookKey: AnyObject] = [:]
  private var due: [() -> Void] = []

  init(instance: Instance, changes: HookChanges, report: @escaping (String) -> Void) {
    self.instance = instance
    self.changes = changes
    self.report = report
  }

  func noteChange() { changes?.add(self) }

  func rendering(_ render: (Hooks) -> Element) -> Element {
    unreached = exchange(&slots, with: [:])
    let earlier = exchange(&effects, with: [])
    let element = render(Hooks(store: self, scope: []))
    let dropped = earlier.filter { slot in !effects.contains { $0 === slot } }
    due.insert(contentsOf: dropped.compactMap { $0.cleanUp.take() }, at: 0)
    unreached = [:]
    return element
  }

  func slot<Slot: AnyObject>(_ key: HookKey, make: () -> Slot) -> Slot {
    var key = key
    while slots[key] != nil { key.repetition += 1 }
    if key.repetition == 1 {
      report(
        "the hook at \(key.site.file):\(key.site.line) is reached twice in one rendering; give each call an id"
      )
    }
    let slot = unreached.removeValue(forKey: key) as? Slot ?? make()
    slots[key] = slot
    if let effect = slot as? EffectSlot { effects.append(effect) }
    return slot
  }

  func schedule(_ slot: EffectSlot, perform: @escaping () -> Void, cleanUp: (() -> Void)?) {
    due.append {
      exchange(&slot.cleanUp, with: cleanUp)?()
      perform()
    }
  }

  func runEffects() {
    for work in exchange(&due, with: []) { work() }
  }

  func tearDown() {
    for slot in exchange(&effects, with: []) { slot.cleanUp.take()?() }
    (slots, due, instance) = ([:], [], nil)
  }
}

/// The components whose state has been set since the last rendering.
final class HookChanges: Sendable {
  private let stores = Locked<[ObjectIdentifier: HookStore]>([:])
  private let onChange: @Sendable () -> Void

  init(onChange: @escaping @Sendable () -> Void) { self.onChange = onChange }

  func add(_ store: HookStore) {
    if stores.withLock({ $0.updateValue(store, forKey: ObjectIdentifier(store)) }) == nil { onChange() }
  }

  var isEmpty: Bool { stores.withLock { $0.isEmpty } }

  func take() -> [HookStore] { stores.withLock { $0.isEmpty ? [] : Array(exchange(&$0, with: [:]).values) } }
}
