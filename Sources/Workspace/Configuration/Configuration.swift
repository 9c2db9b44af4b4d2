/// A checked `config.yaml`, with every default filled in.
package struct Configuration: Hashable, Sendable {
  /// One enabled entry of `features`.
  package struct Instance: Hashable, Sendable {
    package var id: String
    package var plugin: String
    package var title: String
    package var persists: Bool
    package var scope: Manifest.Scope
    /// Every setting of the manifest, in resolved form.
    package var settings: Value.Object
    /// The keys of each public action: the config's where it names the action, and otherwise the manifest's.
    package var keys: [String: [Key]]
    /// Present if the title has references. `title` is then what shows while one has no value.
    package var titleTemplate: Template?
    /// The places in `settings` that have references. There `settings` holds them as they are written.
    package var settingSlots: [TemplatedValue.Slot] = []
    package var actions: [ConfigAction] = []
    /// The people and groups who may see it, unless all may.
    package var allowed: [String]?
    /// What its commands get as `FACET_FOLDER`.
    package var folder: String?

    /// Creates an instance that is as its manifest says, but for the given settings.
    package init(id: String, manifest: Manifest, settings: Value.Object) {
      self.id = id
      self.settings = settings
      plugin = manifest.id
      title = manifest.name
      persists = manifest.persists
      scope = manifest.scope
      keys = Dictionary(manifest.actions.map { ($0.name, $0.keys) }) { $1 }
    }

    var writtenSettings: TemplatedValue { TemplatedValue(.object(settings), slots: settingSlots) }
    package var settingReferences: [Reference] { settingSlots.flatMap(\.template.references) }

    /// The features whose data shows in its own, through its settings or its title.
    package var followedFeatures: [String] {
      (settingReferences + (titleTemplate?.references ?? [])).map(\.path.feature)
    }

    package func action(named name: String) -> ConfigAction? { actions.first { $0.name == name } }
  }

  /// Where jobs are written down.
  package enum ActionLog: Hashable, Sendable {
    case inStateFolder, off
    case file(String)
  }

  /// Empty when the config names none.
  package var backends: [String] = []
  /// The settings of each backend that declares some, by its name.
  package var backendSettings: [String: Value.Object] = [:]
  package var theme = Theme.standard
  package var usesMouse = true
  /// How many rows to take below the shell's prompt. With `nil`, the whole screen is taken.
  package var inlineRows: Int?
  /// Whether an inline run leaves its last frame behind.
  package var keepsFrame = false
  /// Whether the terminal's cursor stays on the focused control, where a screen reader follows it.
  package var cursorFollowsFocus = false
  package var location: Location?
  package var actionLog = ActionLog.inStateFolder
  package var keys = Dictionary(uniqueKeysWithValues: WorkspaceCommand.allCases.map { ($0, $0.defaultKeys) })
  package var instances: [Instance] = []
  /// Empty when the config has no `pages`.
  package var pages: [WorkspacePage] = []
  /// The credentials in it, be they written there or from the environment.
  package var secrets: [String] = []
  /// All that it has taken from the environment, which no file may repeat.
  package var variables: [String] = []

  package init() {}

  /// The features that run only while a page of theirs shows: all their pages are hidden, and no other needs them.
  var dormantFeatures: Set<String> {
    var dormant = Set(pages.filter(\.isHidden).flatMap(\.features))
    guard !dormant.isEmpty else { return [] }
    dormant.subtract(pages.filter { !$0.isHidden }.flatMap(\.features))
    while true {
      let needed = instances.filter { !dormant.contains($0.id) }.flatMap { instance in
        instance.followedFeatures + instance.actions.flatMap(\.usedFeatures)
      }
      guard !dormant.isDisjoint(with: needed) else { return dormant }
      dormant.subtract(needed)
    }
  }

  /// The pages of the config, or else one for each feature.
  package func shownPages(title: (Instance) -> String = \.title) -> [WorkspacePage] {
    guard pages.isEmpty else { return pages }
    return instances.map { WorkspacePage(title: title($0), layout: WorkspacePage.Layout(feature: $0.id)) }
  }
}
