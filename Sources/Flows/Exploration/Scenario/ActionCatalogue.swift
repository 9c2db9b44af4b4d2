import FacetConfig

/// The actions of a scenario's features, which are slow to derive.
struct ActionCatalogue {
  /// By feature.
  private(set) var trees: [String: ActionTree] = [:]
  /// Those that coverage counts, as `feature.action`.
  private(set) var counted: [String] = []

  init(_ flow: Flow) {
    for instance in flow.factory.configuration.instances {
      guard let plugin = try? flow.factory.plugin(instance.plugin), let reflection = plugin.reflection else {
        continue
      }
      let tree = ActionTree(reflection.actionSchema(instance.settings))
      trees[instance.id] = tree
      let offered = ((try? plugin.manifest.actions) ?? []).map(\.name).filter {
        instance.action(named: $0) == nil
      }
      // What a bundled plugin does inside is not for the author of a board to test.
      let own = reflection.typeName().lowercased().hasPrefix("facet" + plugin.id) ? offered : tree.leaves
      counted += (own + instance.actions.filter(\.kind.isWork).map(\.name)).map { "\(instance.id).\($0)" }
    }
  }
}
