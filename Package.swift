// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Facet",
  platforms: [.macOS(.v15), .iOS(.v18)],
  products: [
    library("Kernel"),
    library("UI"),
    library("Workspace"),
    library("Observation"),
    library("Testing"),
    library("Counter"),
    library("Todo"),
    library("Weather"),
    library("Logs"),
    library("Command"),
    library("Capabilities"),
    library("App"),
    .executable(name: "facet", targets: ["FacetCLI"]),
    library("JSONStream"),
    library("Embedding"),
    .library(name: "FacetBundled", type: .dynamic, targets: ["FacetBundled"]),
    library("Terminal"),
    library("Headless"),
    .plugin(name: "FacetManifestPlugin", targets: ["FacetManifestPlugin"]),
  ],
  targets: [
    // The contract
    module("Kernel"),
    module("UI", imports: ["Kernel"]),
    module("Workspace", imports: ["UI"]),
    module("Observation", imports: ["Kernel"]),
    tests("Kernel", imports: ["Testing", "TestSupport"]),
    tests("UI", imports: ["Testing", "TestSupport"]),
    tests("Workspace", imports: ["Workspace", "Simulation", "TestSupport"]),
    tests("Observation", imports: ["Observation", "TestSupport"]),

    // The system
    module("CSystem"),
    module("System", imports: ["Kernel", "CSystem"]),

    // Configuration and launch
    .systemLibrary(
      name: "FacetCYAML", path: "Sources/CYAML", pkgConfig: "yaml-0.1",
      providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
    module("Config", imports: ["Kernel", "System", "CYAML"]),
    tests("Config", imports: ["Config", "TestSupport"]),
    module("ManifestCompiler", imports: ["Config"]),
    executable("ManifestTool", imports: ["ManifestCompiler"]),
    .plugin(
      name: "FacetManifestPlugin", capability: .buildTool(), dependencies: dependencies(["ManifestTool"]),
      path: "Sources/ManifestPlugin"),
    plugin("Awkward", in: "Tests/Fixtures"),
    tests("ManifestCompiler", imports: ["ManifestCompiler", "ManifestTool", "Awkward", "TestSupport"]),
    module("Assembly", imports: ["Config", "Workspace"]),
    module(
      "App",
      imports: [
        "Assembly", "Screen", "Capabilities", "ManifestCompiler", "Terminal", "JSONStream", "ProcessPlugins",
        "Kotlin",
        "Headless", "Recording",
      ]),
    executable("CLI", imports: ["App", "Counter", "Todo", "Weather", "Logs", "Command"]),
    tests("App", imports: ["App", "CLI", "Counter", "Todo", "TerminalSupport"]),

    // Capabilities
    module("CCurl"),
    .systemLibrary(name: "FacetCSQLite", path: "Sources/CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    module("Capabilities", imports: ["Kernel", "System", "CCurl", "CSQLite"]),
    tests("Capabilities", imports: ["Capabilities", "Testing", "TestSupport"]),
    tests("SavedState", imports: ["CLI", "Capabilities", "TestSupport"]),
    tests("System", imports: ["Kernel", "System", "TestSupport"]),

    // The screen
    module("Screen", imports: ["UI"]),
    tests("Screen", imports: ["Screen", "TestSupport"]),

    // The terminal
    module("CTerminal"),
    module("Chrome", imports: ["Workspace", "Screen"]),
    module("Terminal", in: "Backends", imports: ["Chrome", "System", "CTerminal"]),
    .systemLibrary(name: "FacetCVTerm", path: "Tests/CVTerm"),
    module("TerminalSupport", in: "Tests", imports: ["Screen", "System", "TestSupport", "CVTerm"]),
    .executableTarget(
      name: "FacetTerminalFixture", dependencies: dependencies(["Terminal"]), path: "Tests/TerminalFixture"),
    tests("Chrome", imports: ["Chrome", "TestSupport"]),
    tests("Terminal", imports: ["Terminal", "TerminalSupport", "TerminalFixture"]),

    // The protocol
    module("Wire", imports: ["Kernel"]),
    tests("Wire", imports: ["Wire", "TestSupport"]),
    module("JSONStream", in: "Backends", imports: ["Workspace", "Wire", "System"]),
    module("ProcessPlugins", imports: ["UI", "Wire", "System"]),
    .target(
      name: "FacetKotlin", dependencies: dependencies(["JSONStream", "System"]), path: "Sources/Kotlin",
      resources: [.embedInCode("Runtime")]),
    module("Embedding", imports: ["Assembly", "JSONStream"]),
    module("Bundled", imports: ["Embedding", "Counter", "Todo", "Weather"]),
    plugin("Lab", in: "Tests/Fixtures"),
    plugin("Shapes", in: "Tests/Fixtures"),
    .executableTarget(
      name: "FacetFixtureTool", dependencies: dependencies(["App", "Lab", "Shapes"]),
      path: "Tests/Fixtures/Tool"),
    module("WireSupport", in: "Tests", imports: ["JSONStream", "Assembly", "ProcessPlugins", "TestSupport"]),
    tests(
      "JSONStream",
      imports: ["WireSupport", "Counter", "Todo", "Weather", "Logs", "Lab", "CLI", "FixtureTool"]),
    tests("ProcessPlugins", imports: ["WireSupport", "TerminalSupport", "Counter", "CLI"]),
    tests("Kotlin", imports: ["Kotlin", "Counter", "Shapes", "CLI", "TestSupport"]),
    tests("Embedding", imports: ["Bundled", "TestSupport"]),

    // Flows
    module("Headless", in: "Backends", imports: ["Chrome", "Simulation", "Assembly"]),
    module("Recording", imports: ["Headless"]),
    plugin("Gadget", in: "Tests/Fixtures"),
    tests("Headless", imports: ["Headless", "Counter", "Todo", "Lab", "Gadget", "CLI", "TerminalSupport"]),
    tests("Recording", imports: ["Recording", "Gadget", "Lab", "CLI", "WireSupport", "TerminalSupport"]),

    // Testing
    module("Simulation", imports: ["Kernel"]),
    module("Testing", imports: ["Simulation", "Screen"]),
    tests("Testing", imports: ["Testing", "TestSupport"]),
    tests("Guide", imports: ["Testing", "Observation"]),
    tests("Project", imports: ["TestSupport"]),
    .target(
      name: "FacetTestSupport", dependencies: dependencies(["Kernel", "System"]), path: "Tests/Support"),

    // Plugins
    plugin("Counter"),
    plugin("Todo"),
    plugin("Weather"),
    plugin("Logs"),
    plugin("Command"),
    tests("Weather", imports: ["Weather", "Testing", "TestSupport"]),
    tests("Logs", imports: ["Logs", "Testing"]),
    tests("Command", imports: ["Command", "Testing", "CLI", "TestSupport"]),
  ]
)

// Every name has the prefix "Facet", so that none clashes with a module of the user's.

func library(_ name: String) -> Product {
  .library(name: "Facet\(name)", targets: ["Facet\(name)"])
}

func dependencies(_ names: [String]) -> [Target.Dependency] {
  names.map { .target(name: "Facet\($0)") }
}

func module(_ name: String, in folder: String = "Sources", imports: [String] = []) -> Target {
  .target(name: "Facet\(name)", dependencies: dependencies(imports), path: "\(folder)/\(name)")
}

func executable(_ name: String, imports: [String]) -> Target {
  .executableTarget(name: "Facet\(name)", dependencies: dependencies(imports), path: "Sources/\(name)")
}

/// A feature beside its `plugin.yaml`. Without package access, it proves that the public API is enough.
func plugin(_ name: String, in folder: String = "Plugins") -> Target {
  .target(
    name: "Facet\(name)", dependencies: dependencies(["UI"]), path: "\(folder)/\(name)",
    exclude: folder == "Plugins" ? ["Flows"] : [], packageAccess: false,
    plugins: ["FacetManifestPlugin"])
}

func tests(_ name: String, imports: [String]) -> Target {
  .testTarget(name: "Facet\(name)Tests", dependencies: dependencies(imports), path: "Tests/\(name)")
}
