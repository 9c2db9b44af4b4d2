/// A checked `plugin.yaml`.
///
/// The build tool embeds its JSON form in the plugin's module; a process plugin's is read at launch.
package struct Manifest: Hashable, Sendable {
  /// What runs the feature.
  package enum Implementation: Hashable, Sendable {
    case feature(typeName: String)
    case process(command: [String], directory: String)
  }

  /// Who has an instance of a feature. The raw value is its name in a manifest or a config.
  package enum Scope: String, CaseIterable, Sendable {
    /// One for each person at a front end.
    case viewer
    /// One in all.
    case shared
  }

  /// An action that keys, the palette, flows and clients may send.
  package struct Action: Hashable, Sendable {
    package var name: String
    package var help: String
    package var keys: [Key]
    /// The type of its reply, if it gives one.
    package var returns: SettingType?
    /// Whether sending it never changes where the next key goes, so that a held key need not wait for a view.
    package var repeats: Bool
    /// Whether it is written to the action log, as a config's actions are.
    package var isLogged = false
    /// A feature offers it if its settings meet one of these, or if there are none.
    package var needs: [Need] = []
    /// What a process plugin's action takes, if its manifest says.
    package var arguments: [Setting]?
    package var position: SourcePosition

    package init(
      name: String, help: String = "", keys: [Key] = [], returns: SettingType? = nil, repeats: Bool = false,
      position: SourcePosition
    ) {
      self.name = name
      self.help = help
      self.keys = keys
      self.returns = returns
      self.repeats = repeats
      self.position = position
    }
  }

  /// Settings, each with the values that it may have. With no values, it must only be set.
  package typealias Need = [String: [String]]

  /// The newest contract that a manifest may name under `api`.
  package static let currentAPI = 1

  package var id: String
  package var name: String
  package var version = "0.0.0"
  package var summary = ""
  package var implementation: Implementation
  package var persists = false
  /// The setting that says what it has open. Each value of that has a saved state of its own.
  package var document: String?
  package var scope = Scope.shared
  package var capabilities: [String] = []
  package var settings: [Setting] = []
  package var actions: [Action] = []
  /// The files whose change restarts a process plugin, as patterns that start at its folder.
  package var watched: [String] = []
  /// Where `capabilities` is, or would go.
  package var capabilitiesPosition: SourcePosition

  package init(id: String, name: String, implementation: Implementation, capabilitiesPosition: SourcePosition)
  {
    self.id = id
    self.name = name
    self.implementation = implementation
    self.capabilitiesPosition = capabilitiesPosition
  }

  /// The manifest without the actions whose needs these settings do not meet.
  package func narrowed(to settings: Value.Object) -> Manifest {
    func isMet(_ need: Need) -> Bool {
      need.allSatisfy { name, values in
        let value = settings[name] ?? .null
        return values.isEmpty ? !value.isNull : values.contains { value.string == $0 }
      }
    }
    var manifest = self
    manifest.actions.removeAll { !$0.needs.isEmpty && !$0.needs.contains(where: isMet) }
    return manifest
  }

  /// The setting that names its database, on which a config's `sql` actions run.
  package var databaseSetting: Setting? { settings.first { $0.type == .database } }

  package func action(named name: String) -> Action? { actions.first { $0.name == name } }

  /// The action with a name, if it says what arguments it takes.
  package func declaringArguments(_ name: String) -> Action? {
    actions.firstIndex { $0.arguments != nil && $0.name == name }.map { actions[$0] }
  }
}
