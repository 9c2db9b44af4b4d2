/// A feature together with its manifest: what a launcher is given, and what a config names.
///
/// The build tool generates one for each `plugin.yaml`, as `Plugin.counter` for the id `counter`.
public struct Plugin: Sendable {
  /// A sample state, and how it looks.
  package struct Preview {
    package let state: Value
    /// Built when it is asked for, so that a view that traps costs only its own sample.
    package let view: () -> AnyView
  }

  /// What can be learned of a Swift feature without starting it.
  package struct Reflection: Sendable {
    package let stateSchema: @Sendable () -> Schema
    /// Every case of the action type, public or not.
    package let actions: @Sendable () -> [Schema.Case]
    /// The whole action type of a feature with these settings, or with blank ones if they do not fit.
    package let actionSchema: @Sendable (_ settings: Value.Object) -> Schema
    /// The name of the feature's type, after that of its module.
    package let typeName: @Sendable () -> String
    /// This plays made-up actions, on which the feature may trap. See ``Model/sampleStates(_:mayPlay:)``.
    package let previews:
      @Sendable (_ settings: Value.Object, _ count: Int, _ mayPlay: (String) -> Bool) throws -> [Preview]
  }

  /// The id that its manifest gives it.
  public let id: String
  /// Absent for a process plugin.
  package let reflection: Reflection?
  package let start: @Sendable (FeatureContext) throws -> any FeatureRunner
  /// What its ``CheckedSettings`` find wrong with resolved settings.
  package private(set) var mistakes: @Sendable (Value.Object) -> [String: String] = { _ in [:] }

  private let json: StaticString
  private let decodedManifest: Locked<Manifest?>

  /// Creates a plugin. Only generated code calls this, so the form of `json` may change in any release.
  ///
  /// - Parameters:
  ///   - id: The manifest's id.
  ///   - json: The checked manifest, as the build tool writes it.
  ///   - feature: Makes the feature from its settings.
  @_spi(Generated)
  public init<Made: Feature, Settings: Decodable & SendableMetatype>(
    id: String, manifest json: StaticString, feature: @escaping @Sendable (Settings) -> Made
  ) {
    self.init(id: id, json: json, manifest: nil, feature: feature)
  }

  /// Creates a plugin whose settings check themselves. Only generated code calls this.
  @_spi(Generated)
  public init<Made: Feature, Settings: CheckedSettings & SendableMetatype>(
    id: String, manifest json: StaticString, feature: @escaping @Sendable (Settings) -> Made
  ) {
    self.init(id: id, json: json, manifest: nil, feature: feature)
    mistakes = { (try? Value.object($0).decoded(as: Settings.self))?.mistakes ?? [:] }
  }

  package init<Made: Feature, Settings: Decodable & SendableMetatype>(
    manifest: Manifest, feature: @escaping @Sendable (Settings) -> Made
  ) {
    self.init(id: manifest.id, json: "", manifest: manifest, feature: feature)
  }

  package init(manifest: Manifest, start: @escaping @Sendable (FeatureContext) throws -> any FeatureRunner) {
    (id, json, reflection, decodedManifest) = (manifest.id, "", nil, Locked(manifest))
    self.start = start
  }

  private init<Made: Feature, Settings: Decodable & SendableMetatype>(
    id: String, json: StaticString, manifest: Manifest?, feature: @escaping @Sendable (Settings) -> Made
  ) {
    self.id = id
    self.json = json
    decodedManifest = Locked(manifest)
    start = { try StoreRunner(feature($0.settings.decodedAsFields()), context: $0) }
    reflection = Reflection(
      stateSchema: { Schema(of: Made.ViewState.self) },
      actions: { if case .union(_, let cases) = Schema(of: Made.Action.self) { cases } else { [] } },
      actionSchema: { settings in
        let settings: Settings? = (try? Value.object(settings).decoded()) ?? Schema.blank(Settings.self)
        return settings.map { feature($0).actionSchema } ?? Schema(of: Made.Action.self)
      },
      typeName: { String(reflecting: Made.self) },
      previews: { settings, count, mayPlay in
        let made = feature(try Value.object(settings).decoded())
        return try made.sampleStates(count, mayPlay: mayPlay).map(made.present).map { state in
          Preview(state: try Value(encoding: state), view: { AnyView(made.view(state, send: Send { _ in })) })
        }
      })
  }

  /// Decoded on first use, so that a launch pays only for the plugins that it runs.
  package var manifest: Manifest {
    get throws(FacetError) {
      if let manifest = decodedManifest.current { return manifest }
      let manifest = try Manifest(json.withUTF8Buffer(JSONParser.parse).get())
      decodedManifest.withLock { $0 = manifest }
      return manifest
    }
  }
}
