import FacetConfig

/// A flow's config as a recording would have it, less the features that would run a program.
struct StandaloneConfig {
  private(set) var members: Value.Object
  /// The ids of the features that are left out.
  private(set) var leftOut: [String] = []
  private(set) var notes: [String] = []

  init(_ flow: Flow, mask: SecretMask, runsProcessPlugins: Bool) throws(FacetError) {
    guard let config = flow.config else { throw FacetError(.invalid, "the flow has no config") }
    let recorded = try RecordedConfig(config, factory: flow.factory, mask: mask)
    members = recorded.members
    notes = recorded.altered.map {
      "a setting of \($0.quoted) is secret or from the environment, and has another value here"
    }
    let runnable = runsProcessPlugins ? config.processPlugins.map(\.id) : []
    // A recording has these answered by stubs, or has no check that could depend on them.
    let effective = config.effective(defaultBackend: "")
    members["location"] = effective["location"]?.object.map(Value.object)
    if config.configuration.theme != .standard {
      (members["theme"], members["themes"]) = (effective["theme"], effective["themes"])
    }
    if !runnable.isEmpty { members["plugin_paths"] = effective["plugin_paths"] }

    let instances = config.configuration.instances
    for instance in instances where !runnable.contains(instance.plugin) {
      guard try flow.factory.plugin(instance.plugin).reflection == nil else { continue }
      let advice =
        config.processPlugins.contains { $0.id == instance.plugin } ? "; --process-plugins runs it" : ""
      leaveOut(instance.id, as: "it is a process plugin\(advice)")
    }
    while let next = instances.first(where: {
      !leftOut.contains($0.id) && $0.needs(anyOf: leftOut, in: config.configuration)
    }) {
      leaveOut(next.id, as: "it refers to a feature that is")
    }
    guard leftOut.count < instances.count else {
      throw FacetError(.invalid, (["there is no feature to explore"] + notes).joined(separator: "\n"))
    }
  }

  private mutating func leaveOut(_ id: String, as reason: String) {
    leftOut.append(id)
    notes.append("\(id.quoted) is left out, as \(reason)")
    var features = members["features"]?.object ?? [:]
    features[id] = nil
    members["features"] = .object(features)
    let pages = members["pages"]?.array?.compactMap { page -> Value? in
      guard var page = page.object, let layout = page["layout"]?.layout(without: id) else { return nil }
      page["layout"] = layout
      page["bar"] = page["bar"]?.array.map { .array($0.filter { $0 != .string(id) }) }
      if page["focus"] == .string(id) { page["focus"] = nil }
      return .object(page)
    }
    members["pages"] = pages?.isEmpty == false ? pages.map(Value.array) : nil
  }
}

extension Configuration.Instance {
  fileprivate func needs(anyOf ids: [String], in configuration: Configuration) -> Bool {
    let pages = configuration.pages.filter { $0.layout.features.allSatisfy(ids.contains) }.map(\.title)
    return followedFeatures.contains(where: ids.contains)
      || actions.contains {
        $0.usedFeatures.contains(where: ids.contains) || pages.contains($0.destination ?? "")
      }
  }
}

extension Value {
  /// A page's layout without one feature, or `nil` if nothing is left of it.
  fileprivate func layout(without id: String) -> Value? {
    guard var members = object, let axis = ["row", "column", "grid"].first(where: { members[$0] != nil })
    else {
      return self["feature"] ?? self == .string(id) ? nil : self
    }
    let children = members[axis]?.array?.compactMap { $0.layout(without: id) } ?? []
    members[axis] = .array(children)
    return children.isEmpty ? nil : .object(members)
  }
}
