// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Facet",
  platforms: [.macOS(.v15), .iOS(.v18)],
  products: [
    // For writing and testing features
    library("Kernel"),
    library("UI"),
    library("Observation"),
    library("Testing"),
    .plugin(name: "FacetManifestPlugin", targets: ["FacetManifestPlugin"]),

    // For running them
    library("App"),
    library("Workspace"),
    library("Capabilities"),
    library("Terminal"),
    library("Headless"),
    library("JSONStream"),
    library("Embedding"),

    // Ready to use
    library("Counter"),
    library("Todo"),
    library("Weather"),
    library("Logs"),
    library("Command"),
    .executable(name: "facet", targets: ["FacetCLI"]),
    .library(name: "FacetBundled", type: .dynamic, targets: ["FacetBundled"]),
  ]
)

// On Linux libyaml is on the default paths, and pkg-config's would put its shared object before its archive.
#if os(macOS)
  let yamlPackage: String? = "yaml-0.1"
#else
  let yamlPackage: String? = nil
#endif

// The product, in the order of the table in docs/architecture.md.
package.targets = [
  // The contract
  module("Kernel"),
  module("UI", imports: ["Kernel"]),
  module("Observation", imports: ["Kernel"]),
  module("Workspace", imports: ["UI"]),

  // The system
  module("CSystem"),
  module("CTerminal"),
  module("CCurl"),
  .systemLibrary(name: "FacetCSQLite", path: "Sources/CSQLite", providers: [.apt(["libsqlite3-dev"])]),
  .systemLibrary(
    name: "FacetCYAML", path: "Sources/CYAML", pkgConfig: yamlPackage,
    providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
  module("System", imports: ["Kernel", "CSystem"]),
  module("Capabilities", imports: ["Kernel", "System", "CCurl", "CSQLite"]),

  // Configuration
  module("Config", imports: ["Kernel", "System", "CYAML"]),
  module("Assembly", imports: ["Config", "Workspace"]),
  module("ManifestCompiler", imports: ["Config"]),
  executable("ManifestTool", imports: ["ManifestCompiler"]),
  .plugin(
    name: "FacetManifestPlugin", capability: .buildTool(), dependencies: dependencies(["ManifestTool"]),
    path: "Sources/ManifestPlugin"),

  // The screen
  module("Screen", imports: ["UI"]),
  module("Chrome", imports: ["Workspace", "Screen"]),
  module("Terminal", in: "Backends", imports: ["Chrome", "System", "CTerminal"]),

  // Testing features
  module("Simulation", imports: ["Kernel"]),
  module("Testing", imports: ["Simulation", "Screen"]),
  module("Headless", in: "Backends", imports: ["Chrome", "Simulation", "Assembly"]),
  module("Recording", imports: ["Headless"]),

  // Other languages
  module("Wire", imports: ["Kernel"]),
  module("JSONStream", in: "Backends", imports: ["Workspace", "Wire", "System"]),
  module("ProcessPlugins", imports: ["UI", "Wire", "System"]),
  module("Embedding", imports: ["Assembly", "JSONStream"]),
  module("CKotlin"),
  .target(
    name: "FacetKotlin", dependencies: dependencies(["JSONStream", "System", "CKotlin"]),
    path: "Sources/Kotlin", exclude: ["Runtime"]),

  // Plugins
  plugin("Counter"),
  plugin("Todo"),
  plugin("Weather"),
  plugin("Logs"),
  plugin("Command"),

  // Launch
  module(
    "App",
    imports: [
      "Assembly", "Screen", "Capabilities", "ManifestCompiler", "Terminal", "Headless", "Recording",
      "JSONStream",
      "ProcessPlugins", "Kotlin",
    ]),
  executable("CLI", imports: ["App", "Counter", "Todo", "Weather", "Logs", "Command"]),
  module("Bundled", imports: ["Embedding", "Counter", "Todo", "Weather"]),
]

// What `make bench` runs.
package.targets += [
  module("CAllocations", in: "Benchmarks"),
  .executableTarget(
    name: "FacetStoreBenchmark", dependencies: dependencies(["Kernel", "System", "CAllocations"]),
    path: "Benchmarks/StoreBenchmark"),
]

// What the tests share.
package.targets += [
  .target(name: "FacetTestSupport", dependencies: dependencies(["Kernel", "System"]), path: "Tests/Support"),
  .systemLibrary(name: "FacetCVTerm", path: "Tests/CVTerm"),
  module("TerminalSupport", in: "Tests", imports: ["Screen", "System", "TestSupport", "CVTerm"]),
  module("WireSupport", in: "Tests", imports: ["JSONStream", "Assembly", "ProcessPlugins", "TestSupport"]),
  plugin("Awkward", in: "Tests/Fixtures"),
  plugin("Gadget", in: "Tests/Fixtures"),
  plugin("Lab", in: "Tests/Fixtures"),
  plugin("Shapes", in: "Tests/Fixtures"),
  .executableTarget(
    name: "FacetFixtureTool", dependencies: dependencies(["App", "Headless", "Lab", "Shapes"]),
    path: "Tests/Fixtures/Tool"),
  .executableTarget(
    name: "FacetTerminalFixture", dependencies: dependencies(["Terminal"]), path: "Tests/TerminalFixture"),
]

// The tests, by name.
package.targets += [
  tests("App", imports: ["App", "CLI", "Counter", "Todo", "TerminalSupport", "FixtureTool"]),
  tests("Capabilities", imports: ["Capabilities", "Testing", "TestSupport"]),
  tests("Chrome", imports: ["Chrome", "TestSupport"]),
  tests("Command", imports: ["Command", "Testing", "CLI", "TestSupport"]),
  tests("Config", imports: ["Config", "TestSupport"]),
  tests("Embedding", imports: ["Bundled", "TestSupport"]),
  tests("Guide", imports: ["Testing", "Observation"]),
  tests("Headless", imports: ["Headless", "Counter", "Todo", "Lab", "Gadget", "CLI", "TerminalSupport"]),
  tests(
    "JSONStream", imports: ["WireSupport", "Counter", "Todo", "Weather", "Logs", "Lab", "CLI", "FixtureTool"]),
  tests("Kernel", imports: ["Testing", "TestSupport"]),
  tests("Kotlin", imports: ["Kotlin", "Counter", "Shapes", "CLI", "TestSupport"]),
  tests("Logs", imports: ["Logs", "Testing"]),
  tests("ManifestCompiler", imports: ["ManifestCompiler", "ManifestTool", "Awkward", "TestSupport"]),
  tests("Observation", imports: ["Observation", "TestSupport"]),
  tests("ProcessPlugins", imports: ["WireSupport", "TerminalSupport", "Counter", "CLI"]),
  tests("Project", imports: ["TestSupport"]),
  tests("Recording", imports: ["Recording", "Gadget", "Lab", "CLI", "WireSupport", "TerminalSupport"]),
  tests("SavedState", imports: ["CLI", "Capabilities", "TestSupport"]),
  tests("Screen", imports: ["Screen", "TestSupport"]),
  tests("System", imports: ["Kernel", "System", "TestSupport"]),
  tests("Terminal", imports: ["Terminal", "TerminalSupport", "TerminalFixture"]),
  tests("Testing", imports: ["Testing", "TestSupport"]),
  tests("UI", imports: ["Testing", "TestSupport"]),
  tests("Weather", imports: ["Weather", "Testing", "TestSupport"]),
  tests("Wire", imports: ["Wire", "TestSupport"]),
  tests("Workspace", imports: ["Workspace", "Simulation", "TestSupport"]),
]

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
