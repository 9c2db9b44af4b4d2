import FacetWorkspace

/// The start of a recording: all that was so before anything happened.
struct RecordingHeader {
  let name: String
  let config: RecordedConfig
  let time: String
  let seed: UInt64
  let page: String?
  /// `nil` unless the backend has a screen.
  var size: String?
  var saved: [(feature: String, snapshot: Snapshot)] = []

  func lines(mask: SecretMask) -> [String] {
    var lines = config.altered.map {
      "# A setting of \($0.quoted) is secret or from the environment. It has another value here."
    }
    lines +=
      Value.string(name).yamlLines(under: "name") + Value.object(config.members).yamlLines(under: "config")
    lines += [size.map { "size: \($0)" } ?? "screen: false", "time: \(time)", "seed: \(seed)"]
    let states = saved.map { ($0.feature, Value.object(Value.Object($0.snapshot, mask: mask))) }
    return lines + (states.isEmpty ? [] : Value.object(Value.Object(states)).yamlLines(under: "saved"))
  }
}

extension Value.Object {
  /// The keys `version` and `state` of a flow.
  init(_ snapshot: Snapshot, mask: SecretMask) {
    self = snapshot.version == 1 ? [:] : ["version": .int(snapshot.version)]
    self["state"] = mask.masked(snapshot.state)
  }
}
