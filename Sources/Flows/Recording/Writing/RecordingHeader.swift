import FacetConfig
import FacetWorkspace

/// The start of a recording: all that was so before anything happened.
struct RecordingHeader {
  let name: String
  let config: RecordedConfig
  let time: String
  let seed: UInt64
  let page: String?
  let processPlugins: [Manifest]
  /// The ids of the plugins that the config or a client has started.
  var usedPlugins: Set<String>
  /// `nil` unless the backend has a screen.
  var size: String?
  var saved: [(feature: String, person: String?, snapshot: Snapshot)] = []

  func lines(mask: SecretMask) -> [String] {
    let comments = config.altered.map {
      "# A setting of \($0.quoted) is secret or from the environment. It has another value here."
    }
    var fields: Value.Object = ["name": .string(name), "config": .object(config.members)]
    if let size { fields["size"] = .string(size) } else { fields["screen"] = false }
    (fields["time"], fields["seed"]) = (.string(time), .uint(seed))
    if !saved.isEmpty { fields["saved"] = savedStates(mask: mask) }
    let manifests = processPlugins.filter { usedPlugins.contains($0.id) }.map(\.recorded)
    return comments + Value.object(fields).yamlLines()
      + (manifests.isEmpty ? [] : ["plugins:"] + Value.array(manifests).yamlLines(indent: 2))
  }

  private func savedStates(mask: SecretMask) -> Value {
    var features = Value.Object()
    for id in saved.map(\.feature) where features[id] == nil {
      let states = saved.filter { $0.feature == id }.map {
        ($0.person, Value.Object($0.snapshot, mask: mask))
      }
      var fields = states.first { $0.0 == nil }?.1 ?? [:]
      let people = states.compactMap { person, state in person.map { ($0, Value.object(state)) } }
      if !people.isEmpty { fields["people"] = .object(Value.Object(people)) }
      features[id] = .object(fields)
    }
    return .object(features)
  }
}

extension Value.Object {
  /// The keys `version` and `state` of a flow.
  init(_ snapshot: Snapshot, mask: SecretMask) {
    self = snapshot.version == 1 ? [:] : ["version": .int(snapshot.version)]
    self["state"] = mask.masked(snapshot.state)
  }
}
