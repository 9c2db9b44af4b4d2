import FacetConfig

extension Launcher.Command {
  /// `plugins`: lists the plugins, or one plugin's settings, actions and keys.
  public static let plugins = Self(
    name: "plugins", summary: "List the plugins, or one's settings, actions and keys.", options: [.id, .json]
  ) { context in
    let plugins = try context.availablePlugins()
    let asJSON = context.invocation.has(.json)
    if let id = context.invocation[.id] {
      let listing = try PluginListing(plugins.named(id))
      try context.print(asJSON ? listing.value.indentedJSON : listing.text)
    } else {
      let listings = try plugins.map(PluginListing.init)
      try context.print(
        asJSON ? Value.array(listings.map(\.value)).indentedJSON : TextTable(rows: listings.map(\.row)).text)
    }
    return 0
  }
}

extension Option {
  fileprivate static let id = Option(name: "ID", help: "The plugin to describe.", completion: .plugins)
  fileprivate static let json = Option(name: "--json", help: "Print JSON.")
}

extension [Plugin] {
  func named(_ id: String) throws(UsageError) -> Plugin {
    guard let index = map(\.id).index(ofName: id) else {
      throw UsageError("unknown plugin \(id.quoted)\(id.suggestion(from: map(\.id)))")
    }
    return self[index]
  }
}
