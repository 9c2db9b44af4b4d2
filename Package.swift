// swift-tools-version: 6.2
import Foundation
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
    library("Screen"),
    library("Protocol"),
    library("Capabilities"),
    library("Terminal"),
    library("Headless"),
    library("JSONStream"),
    library("Web"),
    library("Desktop"),
    library("Embedding"),
    // JSON, for the desktop's renderer. It is not API.
    library("Values"),

    // Ready to use
    library("Counter"),
    library("Todo"),
    library("Weather"),
    library("Logs"),
    library("Command"),
    library("HTTP"),
    library("SQL"),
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

// The product, in the order of the table in CONTRIBUTING.md.
package.targets = [
  // The C libraries
  module("Libc", in: "Sources/Platform"),
  module("CSystem", in: "Sources/Platform"),
  module("CRescue", in: "Sources/Platform", imports: ["CSystem"]),
  module("CCurl", in: "Sources/Platform", imports: ["CSystem"]),
  module("CPostgres", in: "Sources/Platform", imports: ["CSystem"]),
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
  module("CKotlin", in: "SDKs/Kotlin"),
  module("CPythonSDK", in: "SDKs/Python"),
  .target(
    name: "FacetReportPage", path: "Sources/ReportPage", exclude: ["Files", "biome.json", "tsconfig.json"]),
  .target(name: "FacetWebPage", path: "Backends/WebPage", exclude: ["Files", "biome.json", "tsconfig.json"]),

  // What a feature imports
  .target(
    name: "FacetValues", dependencies: dependencies(["Libc"]), path: "Sources/Values",
    linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS, .iOS]))]),
  module("Kernel", imports: ["Values"]),
  module("UI", imports: ["Kernel"]),
  module("Observation", imports: ["Kernel"]),
  module("Markdown", imports: ["UI", "CMarkdown"]),

  // The system
  module("System", in: "Sources/Platform", imports: ["Values", "CSystem"]),
  module(
    "Capabilities", in: "Sources/Platform", imports: ["Kernel", "System", "CCurl", "CPostgres", "CSQLite"]),

  // Compiling manifests
  module("YAML", imports: ["System", "CYAML"]),
  executable("ManifestTool", in: "Sources/Build", imports: ["YAML"]),
  .plugin(
    name: "FacetManifestPlugin", capability: .buildTool(), dependencies: dependencies(["ManifestTool"]),
    path: "Sources/Build/ManifestPlugin"),

  // Running a config, drawing it, serving it and testing it
  module("Workspace", imports: ["UI", "System", "CRescue"]),
  module("Config", imports: ["Workspace", "YAML"]),
  module("Screen", imports: ["Workspace"]),
  module("Protocol", imports: ["Workspace"]),
  module("Embedding", imports: ["Config", "Protocol"]),
  // The static runtime has no test framework, so the kit's copy of this would find none to report to.
  .target(
    name: "FacetTesting", dependencies: dependencies(["Screen"]), path: "Sources/Testing",
    swiftSettings: [.unsafeFlags(["-no-static-stdlib"], .when(platforms: [.linux], configuration: .release))]),
  module("Flows", imports: ["Config", "Screen", "Protocol", "ReportPage"]),
  module("WebFlows", imports: ["Flows", "CWeb"]),

  backend("Terminal", imports: ["Screen"]),
  backend("Headless", imports: ["Flows"]),
  backend("JSONStream", imports: ["Protocol"]),
  backend("Web", imports: ["Protocol", "CWeb", "WebPage", "WebFlows"]),
  .target(
    name: "FacetDesktop", dependencies: dependencies(["Protocol"]), path: "Backends/Desktop",
    exclude: ["Renderer"], packageAccess: false),

  plugin("Counter"),
  plugin("Todo"),
  plugin("Weather"),
  .target(
    name: "FacetRecords", dependencies: dependencies(["UI", "System", "CPCRE"]), path: "Plugins/Records",
    exclude: ["formats.yaml", "settings.yaml"], packageAccess: false),
  plugin("Logs", imports: ["Records"]),
  plugin("Command", imports: ["Records"]),
  plugin("HTTP", imports: ["Records"]),
  plugin("SQL", imports: ["Records"]),
  plugin("Choice", imports: ["Records"]),
  plugin("MarkdownPane", imports: ["Records", "Markdown"]),

  .target(
    name: "FacetKotlin", dependencies: dependencies(["Protocol", "CKotlin"]), path: "SDKs/Kotlin/Generator"),

  // Launching
  module("App", imports: ["Capabilities", "Terminal", "Headless", "JSONStream", "Kotlin", "CPythonSDK"]),
  module("Dev", imports: ["App"]),
  .executableTarget(
    name: "FacetCLI",
    dependencies: dependencies([
      "Dev", "Web", "Desktop", "Counter", "Todo", "Weather", "Logs", "Command", "HTTP", "SQL", "Choice",
      "MarkdownPane",
    ]),
    path: "Sources/CLI",
    resources: [
      "system", "git", "docker", "kubernetes", "services", "stack", "sqlite", "postgres", "prometheus",
    ].flatMap {
      [.embedInCode("Boards/\($0).yaml"), .embedInCode("Boards/\($0).flow.yaml")]
    }),
  module("Bundled", imports: ["Embedding", "Counter", "Todo", "Weather"]),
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
  module("WireSupport", in: "Tests", imports: ["Protocol", "Config", "TestSupport"]),
  plugin("Awkward", in: "Tests/Fixtures"),
  plugin("Echo", in: "Tests/Fixtures"),
  plugin("Gadget", in: "Tests/Fixtures"),
  plugin("Lab", in: "Tests/Fixtures"),
  plugin("Shapes", in: "Tests/Fixtures"),
  .executableTarget(
    name: "FacetFixtureTool", dependencies: dependencies(["App", "Headless", "Lab", "Shapes"]),
    path: "Tests/Fixtures/Tool"),
  .target(
    name: "FacetPlanted", dependencies: dependencies(["UI", "System"]), path: "Tests/Fixtures/Planted",
    exclude: ["Flows"]),
  executable("PlantedTool", in: "Tests/Fixtures", imports: ["App", "Planted"]),
  .executableTarget(
    name: "FacetTerminalFixture", dependencies: dependencies(["Terminal"]), path: "Tests/TerminalFixture"),
]

// The tests, by folder.
package.targets += [
  tests("App", imports: ["App", "CLI", "Counter", "Todo", "TerminalSupport", "FixtureTool"]),
  tests("Boards", imports: ["CLI", "TestSupport"]),
  tests("Capabilities", imports: ["Capabilities", "Testing", "CLI", "FixtureTool", "TestSupport"]),
  tests("Command", imports: ["Command", "Testing", "CLI", "TestSupport"]),
  tests("Config", imports: ["Config", "TestSupport"]),
  tests("Dev", imports: ["Dev", "CLI", "TestSupport"]),
  tests("Embedding", imports: ["Bundled", "TestSupport"]),
  tests(
    "Flows/Exploration",
    imports: ["Flows", "Headless", "Planted", "PlantedTool", "Todo", "CLI", "TestSupport"]),
  tests(
    "Flows/Playing", imports: ["Headless", "Counter", "Todo", "Lab", "Gadget", "Echo", "CLI", "TestSupport"]),
  tests("Flows/Recording", imports: ["Flows", "Gadget", "Lab", "CLI", "WireSupport", "TerminalSupport"]),
  tests("Guide", imports: ["Testing", "Observation"]),
  tests("Headless", imports: ["Headless", "CLI", "TerminalSupport"]),
  tests("JSONStream", imports: ["WireSupport", "CLI", "FixtureTool"]),
  tests("Kernel", imports: ["Testing", "TestSupport"]),
  tests("Kotlin", imports: ["Kotlin", "Counter", "Weather", "Shapes", "CLI", "FixtureTool", "TestSupport"]),
  tests("Logs", imports: ["Logs", "Testing"]),
  tests("ManifestTool", imports: ["ManifestTool", "Awkward", "TestSupport"]),
  tests("Markdown", imports: ["Markdown", "Testing", "TestSupport"]),
  tests("Observation", imports: ["Observation", "TestSupport"]),
  tests("Project", imports: ["TestSupport"]),
  tests("Protocol/ProcessPlugins", imports: ["WireSupport", "TerminalSupport", "Flows", "Counter", "CLI"]),
  tests("Protocol/Server", imports: ["WireSupport", "Counter", "Todo", "Weather", "Logs", "Lab", "CLI"]),
  tests("Protocol/Wire", imports: ["Protocol", "TestSupport"]),
  tests("Records", imports: ["Records", "Command", "HTTP", "Capabilities", "Testing", "CLI", "TestSupport"]),
  tests("SQL", imports: ["Capabilities", "CLI", "TestSupport"]),
  tests("SavedState", imports: ["CLI", "Capabilities", "TestSupport"]),
  tests("Screen/Surface", imports: ["Screen", "TestSupport"]),
  tests("Screen/ViewerScreen", imports: ["Screen", "TestSupport"]),
  tests("System", imports: ["Kernel", "System", "TestSupport"]),
  tests("Terminal", imports: ["Terminal", "TerminalSupport", "TerminalFixture"]),
  tests("Testing", imports: ["Testing", "TestSupport"]),
  tests("UI", imports: ["Testing", "TestSupport"]),
  tests("Weather", imports: ["Weather", "Testing", "TestSupport"]),
  tests("Web", imports: ["Web", "TestSupport"]),
  tests("Workspace/Configuration", imports: ["Workspace", "TestSupport"]),
  tests("Workspace/Host", imports: ["WireSupport", "TerminalSupport", "Todo", "Lab", "CLI", "FixtureTool"]),
  tests("Workspace/Running", imports: ["Workspace", "TestSupport"]),
  tests("Workspace/Viewer", imports: ["Screen", "WireSupport", "Command", "Choice", "Counter"]),
]

// `make test-threads` compiles everything a second time, so it names the tests that it runs.
if let names = Context.environment["FACET_TESTS"]?.split(separator: " ") {
  let wanted = names.map { "Facet\($0)Tests" }
  package.targets.removeAll { $0.isTest && !wanted.contains($0.name) }
}

// No author's code runs inside these modules' accesses, and every test checks them. docs/performance.md has the gain.
for target in package.targets where ["FacetUI", "FacetScreen", "FacetTerminal"].contains(target.name) {
  target.swiftSettings = [.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))]
}

// A tool's author compiles Facet once and never edits it, so each module is compiled in one go, with no debug
// information. A build from within this folder stays incremental, unless FACET_BUILD_ONCE is set, as for `make run`.
#if os(Linux)
  let checkout = URL(filePath: Context.packageDirectory).resolvingSymlinksInPath().path + "/"
  let isWorkedOn = (FileManager.default.currentDirectoryPath + "/").hasPrefix(checkout)
  if !isWorkedOn || Context.environment["FACET_BUILD_ONCE"] != nil, Context.environment["FACET_DEBUG"] == nil
  {
    let flags = [
      "-whole-module-optimization", "-num-threads", "\(ProcessInfo.processInfo.activeProcessorCount)",
      "-disable-batch-mode", "-no-emit-module-separately-wmo", "-index-ignore-system-modules",
      "-Xfrontend", "-gnone", "-Xfrontend", "-disable-llvm-verify",
    ]
    for target in package.targets where target.type == .regular || target.type == .executable {
      target.swiftSettings =
        (target.swiftSettings ?? []) + [.unsafeFlags(flags, .when(configuration: .debug))]
    }
  }
#endif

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

func tests(_ folder: String, imports: [String]) -> Target {
  .testTarget(
    name: "Facet\(folder.split(separator: "/").last ?? "")Tests", dependencies: dependencies(imports),
    path: "Tests/\(folder)")
}
