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
  var saved: [(feature: String, snapshot: Snapshot)] = []

  func lines(mask: SecretMask) -> [String] {
    let comments = config.altered.map {
      "# A setting of \($0.quoted) is secret or from the environment. It has another value here."
    }
    var fields: Value.Object = ["name": .string(name), "config": .object(config.members)]
    if let size { fields["size"] = .string(size) } else { fields["screen"] = false }
    (fields["time"], fields["seed"]) = (.string(time), .uint(seed))
    let states = saved.map { ($0.feature, Value.object(Value.Object($0.snapshot, mask: mask))) }
    if !states.isEmpty { fields["saved"] = .object(Value.Object(states)) }
    let manifests = processPlugins.filter { usedPlugins.contains($0.id) }.map(\.recorded)
    return comments + Value.object(fields).yamlLines()
      + (manifests.isEmpty ? [] : ["plugins:"] + Value.array(manifests).yamlLines(indent: 2))
  }
}

extension Value.Object {
  /// The keys `version` and `state` of a flow.
  init(_ snapshot: Snapshot, mask: SecretMask) {
    self = snapshot.version == 1 ? [:] : ["version": .int(snapshot.version)]
    self["state"] = mask.masked(snapshot.state)
  }
}
