import FacetUI

/// A small app with one bug, of a kind that real apps have, which it loses when it is mended.
protocol PlantedFeature: Feature {
  init(isMended: Bool)
}

extension Plugin {
  package static func planted(isMended: Bool) -> [Plugin] {
    func plugin<Planted: PlantedFeature>(
      _ id: String, _ type: Planted.Type, capabilities: [String] = [],
      actions: KeyValuePairs<String, Character?> = [:]
    ) -> Plugin {
      var manifest = manifest(id, capabilities: capabilities)
      manifest.persists = type == Profile.self
      let position = manifest.capabilitiesPosition
      manifest.actions = actions.map { name, key in
        Manifest.Action(name: name, keys: key.map { [Key(.character($0))] } ?? [], position: position)
      }
      return Plugin(manifest: manifest) { (_: Done) in Planted(isMended: isMended) }
    }
    return [
      plugin("search", Search.self, capabilities: ["http"]),
      plugin("checkout", Checkout.self, capabilities: ["http"]),
      plugin("feed", Feed.self, capabilities: ["http"], actions: ["refresh": "r"]),
      plugin("ticker", Ticker.self, capabilities: ["prices"]),
      plugin("upload", Upload.self, capabilities: ["http"]),
      plugin("sync", Sync.self, capabilities: ["http"], actions: ["sync": "s"]),
      plugin("export", Export.self, capabilities: isMended ? ["host", "files"] : ["host"]),
      plugin("inbox", Inbox.self, actions: ["delete": "d", "fetch": "g"]),
      plugin("tags", Tags.self),
      plugin("profile", Profile.self),
      plugin("cart", Cart.self, actions: ["setQuantity": nil]),
      plugin("ruler", Ruler.self),
      plugin("pager", Pager.self),
      plugin("countdown", Countdown.self),
      plugin("wizard", Wizard.self),
      plugin("lazy", LazyGlobal.self),
    ]
      + Desk.Bug.allCases.map { bug in
        Plugin(manifest: manifest(bug.rawValue, capabilities: ["desk"])) { (_: Done) in
          Desk(bug: isMended ? nil : bug)
        }
      }
      + Pantry.Bug.allCases.map { bug in
        Plugin(manifest: manifest(bug.rawValue)) { (_: Done) in Pantry(bug: isMended ? nil : bug) }
      }
  }

  private static func manifest(_ id: String, capabilities: [String] = []) -> Manifest {
    let position = SourcePosition(file: "\(id)/plugin.yaml", line: 1, column: 1)
    var manifest = Manifest(
      id: id, name: id, implementation: .feature(typeName: ""), capabilitiesPosition: position)
    manifest.capabilities = capabilities
    return manifest
  }
}
