/// The files of a new package.
struct Scaffold {
  private let name: String
  /// The name as Swift types start: `TeaTimer` for `tea-timer`.
  private let stem: String
  private let dependency: FacetDependency

  static func check(name: String) throws(UsageError) {
    let words = name.split { $0 == "-" || $0 == "_" }
    guard name.first?.isLetter == true,
      words.joined().allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber) })
    else {
      throw UsageError(
        "\(name.quoted) cannot name a tool; start with a letter, then use letters, digits, '-' and '_'")
    }
  }

  init(name: String, dependency: FacetDependency) throws(UsageError) {
    try Self.check(name: name)
    guard !["facet", dependency.identity.lowercased()].contains(name.lowercased()) else {
      throw UsageError("\(name.quoted) is taken by the package that the tool depends on")
    }
    self.name = name
    self.dependency = dependency
    stem = SwiftName.type(name)
  }

  var files: KeyValuePairs<String, String> {
    [
      "Package.swift": package,
      "Plugins/\(stem)/plugin.yaml": manifest,
      "Plugins/\(stem)/\(stem)Feature.swift": feature,
      "Sources/\(stem)Tool/main.swift": main,
      "Tests/\(stem)Tests/\(stem)Tests.swift": tests,
      "config.yaml": config,
      "Flows/\(id).flow.yaml": flow,
      "README.md":
        "# \(name)\n\nA tool made with Facet. The feature is in `Plugins/\(stem)`.\n\n```sh\n\(instructions)\n```"
        + "\n\nIt is an ordinary Swift package, so `swift run \(name)` and `swift test` work too.",
      ".gitignore": ".build/\n.swiftpm/\n/found*.flow.yaml",
    ]
  }

  var instructions: String {
    TextTable(rows: [
      ["facet dev", "# opens config.yaml, and follows your edits"],
      ["facet dev test", "# runs the tests and the flows"],
      ["facet dev explore Flows/\(id).flow.yaml", "# searches for steps that break it"],
    ]).text
  }

  private var id: String { name.lowercased() }

  private var package: String {
    let facet = dependency.identity.swiftLiteral
    return """
      // swift-tools-version: 6.2
      import PackageDescription

      let package = Package(
        name: "\(name)",
        platforms: [.macOS(.v15)],
        products: [.executable(name: "\(name)", targets: ["\(stem)Tool"])],
        dependencies: [\(dependency.declaration)],
        targets: [
          .target(
            name: "\(stem)Plugin",
            dependencies: [.product(name: "FacetUI", package: \(facet))],
            path: "Plugins/\(stem)",
            plugins: [.plugin(name: "FacetManifestPlugin", package: \(facet))]),
          .executableTarget(
            name: "\(stem)Tool",
            dependencies: [
              "\(stem)Plugin",
              .product(name: "FacetApp", package: \(facet)),
              .product(name: "FacetDesktop", package: \(facet)),
              .product(name: "FacetWeb", package: \(facet)),
            ]),
          .testTarget(
            name: "\(stem)Tests",
            dependencies: ["\(stem)Plugin", .product(name: "FacetTesting", package: \(facet))]),
        ]
      )
      """
  }

  private var manifest: String {
    """
    id: \(id)
    name: \(stem)
    version: 0.1.0
    summary: Says hello, and counts the waves.
    api: 1
    feature: \(stem)Feature
    persist: true
    scope: shared # One instance for everyone. With `viewer`, each terminal and tab has its own.
    settings:
      name: {type: string, default: world, help: Whom to greet.}
    actions:
      wave: {key: w, help: Wave once.}
    """
  }

  private var feature: String {
    #"""
    import FacetUI

    struct \#(stem)Feature: Feature {
      struct State: Codable, Equatable, Sendable {
        var waves = 0
      }

      enum Action: Codable, Sendable {
        case wave
      }

      /// The type is generated from plugin.yaml.
      let settings: Settings

      var initialState: State { State() }

      func update(_ state: inout State, _ action: Action) -> Effect<Action> {
        switch action {
        case .wave: state.waves += 1
        }
        return .none
      }

      func view(_ state: State, send: Send<Action>) -> some View {
        VStack {
          Text("Hello, \(settings.name)!").bold()
          Text("Waves: \(state.waves)")
          Button("Wave") { send(.wave) }
        }
      }
    }
    """#
  }

  private var main: String {
    """
    import FacetApp
    import FacetDesktop
    import FacetWeb
    import \(stem)Plugin

    var launcher = Launcher(name: "\(name)", plugins: [.\(SwiftName.escaped(SwiftName.member(id)))])
    launcher.version = "0.1.0"
    launcher.backends += [WebBackend(), DesktopBackend()]
    launcher.commands = Launcher.Command.all
    launcher.readsLocalConfig = true
    launcher.main()
    """
  }

  private var tests: String {
    """
    import FacetTesting
    import Testing

    @testable import \(stem)Plugin

    @Test func aWaveIsCounted() {
      let store = TestStore(\(stem)Feature(settings: .init()))
      store.send(.wave) { $0.waves = 1 }
    }

    @Test func theButtonWaves() {
      let tester = FeatureTester(\(stem)Feature(settings: .init(name: "Ada")))
      tester.tap("Wave")
      tester.expectRows(["Hello, Ada!", "Waves: 1", "[ Wave ]"])
    }
    """
  }

  private var config: String {
    """
    features:
      \(id):
        settings:
          name: Facet
    """
  }

  private var flow: String {
    """
    name: Waving
    config: ../config.yaml
    always:
      - holds: \(id).waves >= 0
    steps:
      - see: Hello, Facet!
      - press: w
      - see: "Waves: 1"
      - restart
      - state: {\(id): {waves: 1}}
    """
  }
}
