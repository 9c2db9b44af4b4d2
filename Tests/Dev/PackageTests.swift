import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@testable import FacetDev

/// `Scripts/check_dev.py` uses the whole command, with a kit.
struct PackageTests {
  private let folder: TemporaryFolder
  private let package: ToolPackage

  init() throws {
    folder = try TemporaryFolder()
    for file in [
      "Package.swift", "config.yaml", "found.flow.yaml", "Flows/a.flow.yaml", "Sources/A/main.swift",
    ] {
      try folder.write("tool/" + file, "// mine")
    }
    let dump: Value = [
      "dependencies": [
        ["fileSystem": [["identity": "notes", "path": "/src/notes", "traits": [["name": "Extra"]]]]],
        [
          "sourceControl": [
            [
              "identity": "fork", "traits": [["name": "default"]],
              "requirement": ["range": [["lowerBound": "0.9.0", "upperBound": "1.0.0"]]],
            ]
          ]
        ],
      ],
      "products": [["name": "a", "targets": ["A"], "type": ["executable": .null]]],
      "targets": [
        [
          "name": "A", "type": "executable",
          "dependencies": [["product": ["FacetApp", "Fork", .null, .null]]],
        ],
        ["name": "B", "type": "executable"], ["name": "ATests", "type": "test"],
      ],
    ]
    package = ToolPackage(at: folder.path("tool"), dump: dump)
  }

  @Test func facetIsKnownByItsProductsAndNotByItsName() {
    #expect(package.facet?.identity == "fork")
    #expect(
      ["0.2.0", "0.9.0", "0.10.1", "1.0.0"].map { package.facet?.allows(version: $0) } == [
        false, true, true, false,
      ])
  }

  @Test func oneOfSeveralProgramsMustBeChosen() throws {
    #expect(try package.program(named: "B") == "B")
    #expect(throws: FacetError(.invalid, "the package has several programs; choose with --product: a, B")) {
      try package.program(named: nil)
    }
  }

  @Test func whatExploringHasFoundIsNotAmongTheFlows() {
    #expect(package.flowFolders == [folder.path("tool/Flows")])
  }

  @Test func theShadowTakesTheKitAndLeavesThePackageAlone() throws {
    try folder.write(
      "kit/kit.json", #"{"version": "1", "compiler": "Swift version 6.3\nTarget: x", "digest": "0"}"#)
    let kit = try #require(try Kit.find(environment: ["FACET_KIT": folder.path("kit")]))
    let shadow = ShadowPackage(in: folder.path("work"))
    try shadow.follow(package, kit: kit)
    #expect(
      try folder.read("work/package/Package.swift") == """
        // mine
        package.dependencies[0] = .package(name: "notes", path: "/src/notes", traits: ["Extra"])
        package.dependencies[1] = .package(name: "fork", path: "\(folder.path("work/dependencies/fork"))")

        """)
    #expect(FileSystem.realPath(of: folder.path("work/dependencies/fork")) == kit.folder)
    #expect(try folder.read("tool/Package.swift") == "// mine")

    unlink(folder.path("tool/config.yaml"))
    try shadow.follow(package, kit: nil)
    #expect(try FileSystem.entries(of: shadow.folder) == FileSystem.entries(of: package.root))
    #expect(try !folder.read("work/package/Package.swift").contains("fork"))

    #expect(kit.objection(to: "Swift version 6.3\nTarget: x\n") == nil)
    #expect(
      kit.objection(to: "Swift version 6.3\nTarget: y")
        == "the kit is for 'Target: x', and this compiler is 'Target: y'")
  }

  @Test(arguments: [
    ("Sources/A/main.swift", SourceWatcher.Change.source), ("Sources/A/New/picture.png", .source),
    ("Package.swift", .source), ("config.yaml", .config), ("Flows/a.flow.yaml", nil),
    ("Tests/ATests/A.swift", nil), ("Sources/A/.main.swift.swp", nil), ("Sources/A/main.swift~", nil),
    ("run.log", nil),
  ])
  func onlyWhatIsCompiledCallsForABuild(file: String, change: SourceWatcher.Change?) throws {
    let watcher = try SourceWatcher(root: package.root)
    try watcher.follow(package, usesKit: true)
    try folder.write("tool/" + file, "// edited, and longer")
    if change != nil { #expect(Descriptor.wait(toRead: [watcher.descriptor], timeout: .zero) != []) }
    #expect(try watcher.takeChange() == change)
    #expect(try watcher.takeChange() == nil)
  }

  @Test func outsideAPackageItSaysHowToMakeOne() async throws {
    let output = try await folder.runFacet(["dev", "--backend", "headless"])
    #expect(output.status == 1 && output.errorText.contains("'facet new NAME' makes a package"))
  }
}
