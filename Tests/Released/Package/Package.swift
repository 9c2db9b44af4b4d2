// swift-tools-version: 6.2
// swift-format-ignore-file
import PackageDescription

func facet(_ names: String...) -> [Target.Dependency] {
  names.map { .product(name: "Facet\($0)", package: "Facet") }
}

let package = Package(
  name: "Planner",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "Facet", path: "../../..")],
  targets: [
    .target(name: "Names", dependencies: facet("UI")),
    .target(
      name: "PlannerPlugin", dependencies: facet("UI") + ["Names"],
      plugins: [.plugin(name: "FacetManifestPlugin", package: "Facet")]),
    .target(name: "PlannerBackends", dependencies: facet("Workspace", "Headless") + ["Names"]),
    .executableTarget(
      name: "planner",
      dependencies: ["Names", "PlannerPlugin", "PlannerBackends"]
        + facet("App", "Terminal", "Headless", "JSONStream", "Counter", "Todo", "Weather", "Logs", "Command")),
    .target(name: "PlannerLibrary", dependencies: facet("Embedding") + ["PlannerPlugin"]),
    .target(name: "PlannerHost"),
    .testTarget(
      name: "PlannerTests",
      dependencies: ["planner", "PlannerLibrary", "PlannerHost"]
        + facet("Kernel", "Testing", "Observation", "Capabilities", "Embedding"),
      path: "Tests"),
  ]
)
