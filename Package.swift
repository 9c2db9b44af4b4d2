// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Facet",
  platforms: [.macOS(.v15), .iOS(.v18)],
  products: [
    // For writing and testing features
    library("Kernel"),
    library("UI"),
    library("Markdown"),
    library("Observation"),
    library("Testing"),
    .plugin(name: "FacetManifestPlugin", targets: ["FacetManifestPlugin"]),

    // For running them
    library("App"),
    library("Workspace"),
    library("Host"),
    .library(name: "FacetScreen", targets: ["FacetScreen", "FacetChrome"]),
    .library(name: "FacetProtocol", targets: ["FacetServer"]),
    library("Capabilities"),
    library("Terminal"),
    library("Headless"),
    library("JSONStream"),
    library("Web"),
    library("Embedding"),

    // Ready to use
    library("Counter"),
    library("Todo"),
    library("Weather"),
    library("Logs"),
    library("Command"),
    library("HTTP"),
    library("Choice"),
    library("MarkdownPane"),
    .executable(name: "facet", targets: ["FacetCLI"]),
    .library(name: "FacetBundled", type: .dynamic, targets: ["FacetBundled"]),
  ]
)

// On Linux the libraries are on the default paths, and pkg-config's would put a shared object before its archive.
func homebrewPackage(_ name: String) -> String? {
  #if os(macOS)
    name
  #else
    nil
  #endif
}

// The product, in the order of the table in docs/architecture.md.
package.targets = [
  // What differs between platforms, for the contract
  module("Libc", in: "Sources/Platform"),
  module("Essentials", in: "Sources/Platform"),

  // The contract
  .target(
    name: "FacetBasics", dependencies: dependencies(["Libc", "Essentials"]), path: "Sources/Basics",
    linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS, .iOS]))]),
  module("Kernel", imports: ["Basics"]),
  module("Manifests", in: "Sources/Configuration", imports: ["Basics"]),
  module("Definitions", in: "Sources/Configuration", imports: ["Kernel", "Manifests"]),
  module("Widths", in: "Sources/Rendering", imports: ["Basics"]),
  module("UI", imports: ["Definitions", "Widths"]),
  module("Observation", imports: ["Kernel"]),
  module("Wire", in: "Sources/Protocol", imports: ["Kernel"]),
  module("Workspace", imports: ["UI", "Wire"]),

  // The system
  module("CSystem", in: "Sources/Platform"),
  module("CRescue", in: "Sources/Platform", imports: ["CSystem"]),
  module("CCurl", in: "Sources/Platform", imports: ["CSystem"]),
  module("CPCRE", in: "Sources/Platform", imports: ["CSystem"]),
  .systemLibrary(
    name: "FacetCMicrohttpd", path: "Sources/Platform/CMicrohttpd",
    pkgConfig: homebrewPackage("libmicrohttpd"),
    providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
  .systemLibrary(
    name: "FacetCWslay", path: "Sources/Platform/CWslay", pkgConfig: homebrewPackage("libwslay"),
    providers: [.apt(["libwslay-dev"]), .brew(["wslay"])]),
  module("CWeb", in: "Sources/Platform", imports: ["CSystem", "CMicrohttpd", "CWslay"]),
  .systemLibrary(
    name: "FacetCSQLite", path: "Sources/Platform/CSQLite", providers: [.apt(["libsqlite3-dev"])]),
  .systemLibrary(
    name: "FacetCYAML", path: "Sources/Platform/CYAML", pkgConfig: homebrewPackage("yaml-0.1"),
    providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
  .systemLibrary(
    name: "FacetCMarkdown", path: "Sources/Platform/CMarkdown", pkgConfig: homebrewPackage("libcmark-gfm"),
    providers: [.apt(["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"]), .brew(["cmark-gfm"])]),
  module("Markdown", imports: ["UI", "Widths", "CMarkdown"]),
  module("System", in: "Sources/Platform", imports: ["Basics", "CSystem"]),
  module("Capabilities", in: "Sources/Platform", imports: ["Kernel", "System", "CCurl", "CSQLite"]),

  // Running a workspace live
  module("Host", imports: ["Workspace", "System", "CRescue"]),

  // Configuration
  module("YAML", in: "Sources/Configuration", imports: ["Manifests", "System", "CYAML"]),
  module("ConfigReader", in: "Sources/Configuration", imports: ["Definitions", "YAML"]),
  module("Assembly", in: "Sources/Configuration", imports: ["ConfigReader", "Workspace"]),
  module("ManifestCompiler", in: "Sources/Tools", imports: ["YAML"]),
  executable("ManifestTool", in: "Sources/Tools", imports: ["ManifestCompiler"]),
  .plugin(
    name: "FacetManifestPlugin", capability: .buildTool(), dependencies: dependencies(["ManifestTool"]),
    path: "Sources/Tools/ManifestPlugin"),

  // The screen
  module("Screen", in: "Sources/Rendering", imports: ["UI", "Widths"]),
  module("Chrome", in: "Sources/Rendering", imports: ["Workspace", "Screen"]),
  backend("Terminal", imports: ["Chrome", "Host"]),

  // Features in other programs
  module("ProcessPlugins", in: "Sources/Protocol", imports: ["UI", "Wire", "System"]),

  // Testing features
  module("Simulation", in: "Sources/Testing", imports: ["Kernel"]),
  module("Testing", in: "Sources/Testing", imports: ["Simulation", "Screen"]),
  module(
    "Flows", in: "Sources/Testing", imports: ["Chrome", "Host", "Simulation", "Assembly", "ProcessPlugins"]),
  module("Recording", in: "Sources/Testing", imports: ["Flows"]),
  module("Isolation", in: "Sources/Testing", imports: ["Flows", "Host"]),
  module("Exploration", in: "Sources/Testing", imports: ["Isolation", "Recording"]),
  backend("Headless", imports: ["Exploration", "Host"]),

  // Other languages
  module("Server", in: "Sources/Protocol", imports: ["Host"]),
  backend("JSONStream", imports: ["Server"]),
  module("Embedding", in: "Sources/Protocol", imports: ["Assembly", "Server"]),
  module("CKotlin", in: "Sources/Tools"),
  .target(
    name: "FacetKotlin", dependencies: dependencies(["Server", "CKotlin"]),
    path: "Sources/Tools/Kotlin", exclude: ["Runtime"]),

  // The browser
  .target(name: "FacetWebPage", path: "Backends/WebPage", exclude: ["Files", "biome.json", "tsconfig.json"]),
  backend("Web", imports: ["Server", "CWeb", "WebPage"]),

  // Plugins
  plugin("Counter"),
  plugin("Todo"),
  plugin("Weather"),
  pluginSupport("Patterns", imports: ["UI", "CPCRE"]),
  plugin("Logs", imports: ["Monitoring", "Patterns"]),
  pluginSupport("Reading", imports: ["Widths"]),
  pluginSupport("Monitoring", imports: ["UI", "Widths", "Patterns", "Reading"]),
  plugin("Command", imports: ["Monitoring"]),
  plugin("HTTP", imports: ["Monitoring"]),
  plugin("MarkdownPane", imports: ["Monitoring", "Markdown"]),
  plugin("Choice", imports: ["Monitoring"]),

  // Launch
  module(
    "App",
    imports: [
      "Assembly", "Screen", "Capabilities", "ManifestCompiler", "Terminal", "Headless", "Recording",
      "JSONStream",
      "ProcessPlugins", "Kotlin",
    ]),
  .executableTarget(
    name: "FacetCLI",
    dependencies: dependencies([
      "App", "Web", "Counter", "Todo", "Weather", "Logs", "Command", "HTTP", "Choice", "MarkdownPane",
    ]),
    path: "Sources/Tools/CLI",
    resources: ["system", "git", "docker", "kubernetes", "services"].flatMap {
      [.embedInCode("Boards/\($0).yaml"), .embedInCode("Boards/\($0).flow.yaml")]
    }),
  module("Bundled", in: "Sources/Tools", imports: ["Embedding", "Counter", "Todo", "Weather"]),
]

// What `make bench` runs.
package.targets += [
  module("CAllocations", in: "Benchmarks"),
  .executableTarget(
    name: "FacetStoreBenchmark", dependencies: dependencies(["Kernel", "System", "CAllocations"]),
    path: "Benchmarks/StoreBenchmark"),
  executable("KeyBenchmark", in: "Benchmarks", imports: ["Markdown", "Screen", "System"]),
]

// What the tests share.
package.targets += [
  .target(name: "FacetTestSupport", dependencies: dependencies(["Kernel", "System"]), path: "Tests/Support"),
  .systemLibrary(
    name: "FacetCVTerm", path: "Tests/CVTerm", pkgConfig: homebrewPackage("vterm"),
    providers: [.apt(["libvterm-dev"]), .brew(["libvterm"])]),
  module("TerminalSupport", in: "Tests", imports: ["Screen", "System", "TestSupport", "CVTerm"]),
  module("WireSupport", in: "Tests", imports: ["Server", "Assembly", "ProcessPlugins", "TestSupport"]),
  plugin("Awkward", in: "Tests/Fixtures"),
  plugin("Echo", in: "Tests/Fixtures"),
  plugin("Gadget", in: "Tests/Fixtures"),
  plugin("Lab", in: "Tests/Fixtures"),
  plugin("Shapes", in: "Tests/Fixtures"),
  .executableTarget(
    name: "FacetFixtureTool", dependencies: dependencies(["App", "Headless", "Lab", "Shapes"]),
    path: "Tests/Fixtures/Tool"),
  .target(
    name: "FacetPlanted", dependencies: dependencies(["UI"]), path: "Tests/Fixtures/Planted",
    exclude: ["Flows"]),
  executable("PlantedTool", in: "Tests/Fixtures", imports: ["App", "Planted"]),
  .executableTarget(
    name: "FacetTerminalFixture", dependencies: dependencies(["Terminal"]), path: "Tests/TerminalFixture"),
]

// The tests, by name.
package.targets += [
  tests("App", imports: ["App", "CLI", "Counter", "Todo", "TerminalSupport", "FixtureTool"]),
  tests("Boards", imports: ["CLI", "TestSupport"]),
  tests("Capabilities", imports: ["Capabilities", "Testing", "CLI", "FixtureTool", "TestSupport"]),
  tests("Chrome", imports: ["Chrome", "TestSupport"]),
  tests("Command", imports: ["Command", "Testing", "CLI", "TestSupport"]),
  tests("ConfigReader", imports: ["ConfigReader", "TestSupport"]),
  tests("Definitions", imports: ["Definitions", "TestSupport"]),
  tests("Embedding", imports: ["Bundled", "TestSupport"]),
  tests("Exploration", imports: ["Headless", "Planted", "PlantedTool", "Todo", "CLI", "TestSupport"]),
  tests("Flows", imports: ["Headless", "Counter", "Todo", "Lab", "Gadget", "Echo", "CLI", "TestSupport"]),
  tests("Guide", imports: ["Testing", "Observation"]),
  tests("Headless", imports: ["Headless", "CLI", "TerminalSupport"]),
  tests("Host", imports: ["Host", "WireSupport", "TerminalSupport", "Todo", "Lab", "CLI", "FixtureTool"]),
  tests("JSONStream", imports: ["WireSupport", "CLI", "FixtureTool"]),
  tests("Kernel", imports: ["Testing", "TestSupport"]),
  tests("Kotlin", imports: ["Kotlin", "Counter", "Shapes", "CLI", "TestSupport"]),
  tests("Logs", imports: ["Logs", "Testing"]),
  tests("ManifestCompiler", imports: ["ManifestCompiler", "ManifestTool", "Awkward", "TestSupport"]),
  tests("Markdown", imports: ["Markdown", "Testing", "TestSupport"]),
  tests("Monitoring", imports: ["Monitoring", "Command", "HTTP", "Testing", "CLI", "TestSupport"]),
  tests("Observation", imports: ["Observation", "TestSupport"]),
  tests("Patterns", imports: ["Patterns"]),
  tests("ProcessPlugins", imports: ["WireSupport", "TerminalSupport", "Flows", "Counter", "CLI"]),
  tests("Project", imports: ["TestSupport"]),
  tests("Reading", imports: ["Reading", "Widths", "TestSupport"]),
  tests("Recording", imports: ["Recording", "Gadget", "Lab", "CLI", "WireSupport", "TerminalSupport"]),
  tests("SavedState", imports: ["CLI", "Capabilities", "TestSupport"]),
  tests("Screen", imports: ["Screen", "TestSupport"]),
  tests("Server", imports: ["WireSupport", "Counter", "Todo", "Weather", "Logs", "Lab", "CLI"]),
  tests("Simulation", imports: ["Simulation", "TestSupport"]),
  tests("System", imports: ["Kernel", "System", "TestSupport"]),
  tests("Terminal", imports: ["Terminal", "TerminalSupport", "TerminalFixture"]),
  tests("Testing", imports: ["Testing", "TestSupport"]),
  tests("UI", imports: ["Testing", "TestSupport"]),
  tests("Viewer", imports: ["Chrome", "Simulation", "WireSupport", "Command", "Choice", "Counter"]),
  tests("Weather", imports: ["Weather", "Testing", "TestSupport"]),
  tests("Web", imports: ["Web", "ProcessPlugins", "TestSupport"]),
  tests("Wire", imports: ["Wire", "TestSupport"]),
  tests("Workspace", imports: ["Workspace", "Simulation", "TestSupport"]),
]

// `make test-threads` compiles everything a second time, so it names the tests that it runs.
if let names = Context.environment["FACET_TESTS"]?.split(separator: " ") {
  let wanted = names.map { "Facet\($0)Tests" }
  package.targets.removeAll { $0.isTest && !wanted.contains($0.name) }
}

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

func executable(_ name: String, in folder: String, imports: [String]) -> Target {
  .executableTarget(name: "Facet\(name)", dependencies: dependencies(imports), path: "\(folder)/\(name)")
}

/// A feature beside its `plugin.yaml`. Without package access, it proves that the public API is enough.
func plugin(_ name: String, in folder: String = "Plugins", imports: [String] = []) -> Target {
  .target(
    name: "Facet\(name)", dependencies: dependencies(["UI"] + imports), path: "\(folder)/\(name)",
    exclude: folder == "Plugins" ? ["Flows"] : [], packageAccess: false,
    plugins: ["FacetManifestPlugin"])
}

/// Without package access, it can do nothing that a backend from outside cannot.
func backend(_ name: String, imports: [String]) -> Target {
  .target(
    name: "Facet\(name)", dependencies: dependencies(imports), path: "Backends/\(name)", packageAccess: false)
}

/// Code that bundled plugins share. Like them, it has no package access.
func pluginSupport(_ name: String, imports: [String]) -> Target {
  .target(
    name: "Facet\(name)", dependencies: dependencies(imports), path: "Sources/\(name)",
    exclude: name == "Monitoring" ? ["settings.yaml"] : [], packageAccess: false)
}

func tests(_ name: String, imports: [String]) -> Target {
  .testTarget(name: "Facet\(name)Tests", dependencies: dependencies(imports), path: "Tests/\(name)")
}
