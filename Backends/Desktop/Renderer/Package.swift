// swift-tools-version: 6.2
import PackageDescription

// A package of its own, so that nothing else needs GTK. Of Facet it takes only JSON values and the names of keys.
let package = Package(
  name: "FacetRenderer",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "Facet", path: "../../..")],
  targets: [
    .systemLibrary(
      name: "CAdwaita", path: "CAdwaita", pkgConfig: "libadwaita-1",
      providers: [.apt(["libadwaita-1-dev"]), .brew(["libadwaita"])]),
    .executableTarget(
      name: "facet-desktop", dependencies: ["CAdwaita", .product(name: "FacetValues", package: "Facet")],
      path: "Sources"),
  ],
  // All of it runs on GTK's one thread, which the compiler cannot know.
  swiftLanguageModes: [.v5]
)
