extension Model {
  /// Up to `count` states that look different, the one most worth a preview first.
  ///
  /// They are reached by playing actions, unless the state or a type in it is ``Sampled``.
  ///
  /// - Parameters:
  ///   - count: A shorter list is the start of a longer one.
  ///   - mayPlay: Is asked before each update, with the action's cases joined by dots, as in `row.rename`.
  package func sampleStates(_ count: Int, mayPlay: (String) -> Bool = { _ in true }) -> [State] {
    let prober = Prober()
    let schema = prober.schema(of: State.self)
    guard prober.hasMetSampledType else {
      var player = Player(self, state: schema)
      return SampleRanking.best(count, of: player.play(mayPlay), shownAs: shown)
    }
    // Several states may look alike, so more are asked for until there are enough or no more.
    var asked = count
    while true {
      let states = Samples<State>.ofType.prefix(asked)
      var seen: Set<Value> = []
      let distinct = states.filter { seen.insert(shown($0)).inserted }
      if distinct.count >= count || states.count < asked || asked / 16 >= count {
        return Array(distinct.prefix(max(count, 0)))
      }
      asked *= 2
    }
  }

  private func shown(_ state: State) -> Value { (try? Value(encoding: present(state))) ?? .null }
}
