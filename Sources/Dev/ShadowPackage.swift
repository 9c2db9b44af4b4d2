import FacetApp
import FacetSystem

/// A stand-in for a tool's package, so that SwiftPM writes nothing in that: links to its files, and a manifest of its own.
struct ShadowPackage {
  private static let unlinked = [".build", "Package.resolved"]

  let folder: String
  private let facetLinks: String

  init(in workFolder: String) {
    (folder, facetLinks) = (FilePath.join(workFolder, "package"), FilePath.join(workFolder, "dependencies"))
  }

  /// Brings it up to date. With a kit, that takes the place of the Facet that the package names.
  func follow(_ package: ToolPackage, kit: Kit?) throws(FacetError) {
    try FileSystem.createDirectory(folder)
    let names = try FileSystem.entries(of: package.root)
    for name in try FileSystem.entries(of: folder)
    where !names.contains(name) && !Self.unlinked.contains(name) {
      unlink(FilePath.join(folder, name))
    }
    let changes = try package.dependencies.map { dependency throws(FacetError) in
      try redirection(of: dependency, to: dependency.index == package.facet?.index ? kit : nil)
    }
    for name in names where !Self.unlinked.contains(name) {
      let (original, copy) = (FilePath.join(package.root, name), FilePath.join(folder, name))
      if name == "Package.swift" || name.hasPrefix("Package@swift-") && name.hasSuffix(".swift") {
        try write(read(original) + ("\n" + changes.joined()).utf8, to: copy)
      } else {
        try link(copy, to: original)
      }
    }
    // SwiftPM rewrites its copy, so the package's is taken only when that has changed.
    if let pins = try? read(FilePath.join(package.root, "Package.resolved")),
      try write(pins, to: FilePath.join(FilePath.parent(of: folder), "pins.json"))
    {
      try write(pins, to: FilePath.join(folder, "Package.resolved"))
    }
  }

  /// A line for the end of the manifest. A relative path would lead nowhere from here.
  private func redirection(of dependency: ToolPackage.Dependency, to kit: Kit?) throws(FacetError) -> String {
    guard var path = kit?.folder ?? dependency.path else { return "" }
    if kit != nil {
      // Under the same identity, it also serves the other dependencies that need Facet.
      try FileSystem.createDirectory(facetLinks)
      try link(FilePath.join(facetLinks, dependency.identity), to: path)
      path = FilePath.join(facetLinks, dependency.identity)
    }
    let traits =
      dependency.traits.map { ", traits: [\($0.map(\.swiftLiteral).joined(separator: ", "))]" } ?? ""
    return "package.dependencies[\(dependency.index)] = "
      + ".package(name: \(dependency.name.swiftLiteral), path: \(path.swiftLiteral)\(traits))\n"
  }

  private func read(_ file: String) throws(FacetError) -> [UInt8] {
    try FileSystem.read(file, limit: 16 << 20)
  }

  /// Returns whether that was a change. An untouched file spares SwiftPM from planning the build again.
  @discardableResult
  private func write(_ bytes: [UInt8], to file: String) throws(FacetError) -> Bool {
    guard (try? read(file)) != bytes else { return false }
    try FileSystem.write(bytes, to: file)
    return true
  }

  private func link(_ path: String, to target: String) throws(FacetError) {
    guard FileSystem.destination(ofLink: path) != target else { return }
    unlink(path)
    guard symlink(target, path) == 0 else { throw SystemError().failure("cannot create \(path.quoted)") }
  }
}
