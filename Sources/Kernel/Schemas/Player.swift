/// Finds states that could occur, by applying made-up actions to the initial one. It is the same on every run.
///
/// Only `update` is called. No effect is run: what an effect would send is made up too, once there has been one.
struct Player<Played: Model> {
  private static var walkCount: Int { 24 }
  private static var triesPerWalk: Int { 80 }

  private let model: Played
  private let stateSchema: Schema
  private let actionSchema: Schema
  private var values = PlausibleValues()

  init(_ model: Played, state: Schema) {
    self.model = model
    stateSchema = state
    actionSchema = model.actionSchema
  }

  /// Every state that it passes through, the initial one first.
  mutating func play(_ mayPlay: (String) -> Bool) -> [Played.State] {
    var states = [model.initialState]
    for walk in 0..<Self.walkCount {
      // Leaving some actions out lets a walk get far, as when a list grows because nothing clears it.
      values.beginWalk(usingEveryCase: walk.isMultiple(of: 4))
      var state = model.initialState
      values.noteIDs(in: state)
      values.hasEffects = model.start(state).node != nil
      for _ in 0..<Self.triesPerWalk {
        guard let next = step(from: state, mayPlay), next != state else { continue }
        state = next
        states.append(state)
        values.noteIDs(in: state)
      }
    }
    return states
  }

  private mutating func step(from state: Played.State, _ mayPlay: (String) -> Bool) -> Played.State? {
    if let loaded = finishLoads(in: state) { return loaded }
    if !model.subscriptions(state).isEmpty { values.hasEffects = true }
    guard let (value, name) = values.action(of: actionSchema),
      let action: Played.Action = try? value.decoded(),
      mayPlay(name)
    else { return nil }
    var state = state
    if model.update(&state, action).node != nil { values.hasEffects = true }
    return state
  }

  /// A load has no action, so now and then those that have no value yet are given one.
  private mutating func finishLoads(in state: Played.State) -> Played.State? {
    guard values.pick([true, false, false]), let old = try? Value(encoding: state),
      case let new = values.finishingLoads(in: old, of: stateSchema), new != old
    else { return nil }
    return try? new.decoded()
  }
}
