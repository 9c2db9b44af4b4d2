import FacetApp
import FacetSystem

/// Has SwiftPM build a tool's package against the kit, in a folder apart from the package.
final class Builder {
  let console: Console
  let root: String
  /// As last read.
  private(set) var package: ToolPackage?
  /// Absent if Facet is compiled from source.
  private(set) var kit: Kit?
  /// Called between the lines of SwiftPM's output, and when one of `descriptors` is readable. Throwing ends the build.
  var attendant: (descriptors: () -> [Descriptor], attend: (_ progress: String?) throws -> Void)

  private let product: String?
  private let workFolder: String
  private let shadow: ShadowPackage
  private var manifestStamp: [Int] = []

  init(for request: DevRequest, console: Console) throws {
    (self.console, product, root) = (console, request.product, try ToolPackage.findRoot())
    workFolder = try request.workFolder(root)
    shadow = ShadowPackage(in: workFolder)
    attendant = (
      { [console.signals.descriptor] },
      { progress in
        try console.checkSignals()
        if let progress { console.show(progress: progress) }
      }
    )
    try FileSystem.createDirectory(workFolder, mode: 0o700)
    guard !request.isFromSource else { return }
    let found = try Kit.find(environment: request.environment)
    let compiler = try swift(["--version"])
    if let objection = found.map({ $0.objection(to: compiler) }) ?? "no kit was installed with this facet" {
      console.remark("\(objection), so Facet is built from source, which takes minutes the first time")
    } else {
      kit = found
    }
  }

  /// Reads the manifest if it has changed, and brings the shadow up to date.
  @discardableResult
  func prepare() throws -> ToolPackage {
    let stamp = FileSystem.stamp(of: FilePath.join(root, "Package.swift"))
    let current = try (stamp == manifestStamp ? package : nil) ?? readManifest()
    if package == nil, let kit, current.facet?.allows(version: kit.label.version) == false {
      console.remark(
        "the kit is Facet \(kit.label.version), which Package.swift does not ask for; --from-source builds that one"
      )
    }
    (package, manifestStamp) = (current, stamp)
    try shadow.follow(current, kit: kit)
    return current
  }

  func build(includingTests: Bool = false) throws {
    let package = try prepare()
    _ = try swift(
      ["build"] + flags
        + (includingTests ? ["--build-tests"] : ["--product", package.program(named: product)]))
  }

  /// The path of what was built.
  func program() throws -> String { "\(scratch)/debug/\(try (package ?? prepare()).program(named: product))" }

  var testCommand: [String] { ["swift", "test", "--skip-build"] + flags }

  /// SwiftPM would not notice that a kit had been replaced, so each has its own.
  private var scratch: String {
    FilePath.join(workFolder, kit.map { "kit-" + $0.label.digest.prefix(12) } ?? "source")
  }

  private var flags: [String] {
    let places = ["--package-path", shadow.folder, "--scratch-path", scratch]
    guard kit != nil else { return places }
    // Tests are found through the index, but nothing needs one of the standard library. Kits are for Linux, which has lld.
    let compiler = [
      "-index-ignore-system-modules", "-use-ld=lld", "-debug-prefix-map", "\(shadow.folder)=\(root)",
    ]
    return places + compiler.flatMap { ["-Xswiftc", $0] }
  }

  private func readManifest() throws -> ToolPackage {
    for name in try FileSystem.entries(of: workFolder) where kit != nil && name.hasPrefix("kit-") {
      let folder = FilePath.join(workFolder, name)
      if folder != scratch { try? FileManager.default.removeItem(atPath: folder) }
    }
    let dump = try swift([
      "package", "--package-path", root, "--scratch-path", workFolder + "/manifest", "dump-package",
    ])
    return ToolPackage(at: root, dump: try Value(json: dump))
  }

  /// Returns its standard output, or throws a ``BuildFailure``.
  private func swift(_ arguments: [String]) throws -> String {
    let child = try ChildProcess(Launch(["swift"] + arguments, environment: console.environment))
    defer { child.end() }
    var (reader, output, all) = (OutputReader(child), [UInt8](), [UInt8]())
    while true {
      guard let chunk = reader.next(interruptions: attendant.descriptors()) else {
        try attendant.attend(nil)
        continue
      }
      output += chunk.stdout
      all += chunk.stdout + chunk.stderr
      let lines = String(decoding: chunk.stdout + chunk.stderr, as: UTF8.self).split(separator: "\n")
      try attendant.attend(arguments[0] == "build" ? lines.last { $0.hasPrefix("[") }.map(String.init) : nil)
      guard let status = chunk.status else { continue }
      guard status == 0 else {
        throw BuildFailure(output: String(decoding: all, as: UTF8.self), folders: [shadow.folder, root])
      }
      return String(decoding: output, as: UTF8.self)
    }
  }
}
