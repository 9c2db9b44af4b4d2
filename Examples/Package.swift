// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Examples",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "Facet", path: "..")],
  targets: [
    // 7GUIs and the gallery
    plugin("CounterPlugin", at: "SevenGUIs/Counter"),
    plugin("TemperaturePlugin", at: "SevenGUIs/Temperature"),
    plugin("FlightBookerPlugin", at: "SevenGUIs/FlightBooker"),
    plugin("TimerPlugin", at: "SevenGUIs/Timer"),
    plugin("CRUDPlugin", at: "SevenGUIs/CRUD"),
    plugin("CircleDrawerPlugin", at: "SevenGUIs/CircleDrawer"),
    plugin("CellsPlugin", at: "SevenGUIs/Cells"),
    plugin("GalleryPlugin", at: "Gallery/Plugin", imports: ["Rating", facet("FacetMarkdown")]),
    .executableTarget(
      name: "showcase",
      dependencies: [
        facet("FacetApp"), facet("FacetWeb"), facet("FacetDesktop"), "CounterPlugin", "TemperaturePlugin",
        "FlightBookerPlugin",
        "TimerPlugin",
        "CRUDPlugin", "CircleDrawerPlugin", "CellsPlugin", "GalleryPlugin", "StaticHTML", "Lines",
      ],
      path: "Showcase"),

    // The git browser
    .target(name: "Git", dependencies: [facet("FacetUI")], path: "GitBrowser/Git"),
    plugin("CommitsPlugin", at: "GitBrowser/Commits", imports: ["Git"]),
    plugin("DiffPlugin", at: "GitBrowser/Diff", imports: ["Git"]),
    .executableTarget(
      name: "git-browser", dependencies: [facet("FacetApp"), "CommitsPlugin", "DiffPlugin"],
      path: "GitBrowser/Tool"),

    // The HTTP client
    plugin("CourierPlugin", at: "Courier/Plugin", imports: [facet("FacetMarkdown")]),
    .executableTarget(
      name: "courier", dependencies: [facet("FacetApp"), facet("FacetWeb"), "CourierPlugin"],
      path: "Courier/Tool"),

    // One feature behind a terminal, a Swift observer and a window in Kotlin
    plugin("ShelfPlugin", at: "Shelf/Plugin"),
    .executableTarget(name: "shelf", dependencies: [facet("FacetApp"), "ShelfPlugin"], path: "Shelf/Tool"),
    .executableTarget(
      name: "shelf-observer", dependencies: [facet("FacetObservation"), "ShelfPlugin"], path: "Shelf/Observer"
    ),

    // A node kind, backends, and a component on its own
    .target(name: "Rating", dependencies: [facet("FacetUI")], path: "HTML/Rating"),
    .target(name: "HTMLRendering", dependencies: ["Rating"], path: "HTML/Rendering"),
    .target(
      name: "StaticHTML", dependencies: [facet("FacetHeadless"), "HTMLRendering"], path: "HTML/Backend"),
    .target(name: "Lines", dependencies: [facet("FacetWorkspace")], path: "Lines", exclude: ["Transcript"]),
    .executableTarget(name: "rating-card", dependencies: ["HTMLRendering"], path: "HTML/Standalone"),

    .testTarget(
      name: "ExampleTests",
      dependencies: [
        facet("FacetApp"), facet("FacetTesting"), "CellsPlugin", "CommitsPlugin", "DiffPlugin",
        "FlightBookerPlugin",
        "GalleryPlugin", "StaticHTML",
      ],
      path: "Tests"),
  ]
)

func facet(_ product: String) -> Target.Dependency { .product(name: product, package: "Facet") }

/// A feature beside its `plugin.yaml`, from which the build tool generates its `Settings` and its `Plugin`.
func plugin(_ name: String, at path: String, imports: [Target.Dependency] = []) -> Target {
  .target(
    name: name, dependencies: [facet("FacetUI")] + imports, path: path,
    plugins: [.plugin(name: "FacetManifestPlugin", package: "Facet")])
}
