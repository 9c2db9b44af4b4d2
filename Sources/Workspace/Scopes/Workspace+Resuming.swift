/// What the features of viewers who have left would go on from, by the keys that those gave.
struct LeftStates {
  typealias States = [String: (plugin: String, state: any Sendable)]

  private static let limit = 256

  /// Oldest first.
  private var all: [(key: String, states: States)] = []

  mutating func keep(_ states: States, for key: String) {
    all = all.filter { $0.key != key }.suffix(Self.limit - 1) + [(key, states)]
  }

  subscript(key: String) -> States? { all.last { $0.key == key }?.states }
}

extension Viewer {
  /// Takes over the choices, cursors and filters of the last viewer that gave the same key, as a tab that is reloaded
  /// must. It would otherwise start from whatever anybody chose last.
  package func resume(as key: String) {
    guard scope !== workspace.firstScope, scope.resumeKey == nil else { return }
    let key = "\(person.name)\n\(key)"
    // The old connection may not yet be known to have gone.
    let present = workspace.viewers.map(\.object.scope).last { $0.resumeKey == key }
    scope.resumeKey = key
    guard let states = present?.statesAfterRestart ?? workspace.leftStates[key] else { return }
    for instance in scope.instances {
      guard let (plugin, state) = states[instance.id], plugin == instance.plugin.id else { continue }
      instance.resume(from: state)
    }
    scope.links.update()
  }
}

extension Scope {
  var statesAfterRestart: LeftStates.States {
    instances.reduce(into: [:]) { states, instance in
      states[instance.id] = instance.stateAfterRestart.map { (instance.plugin.id, $0) }
    }
  }
}
