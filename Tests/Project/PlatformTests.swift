import FacetKernel
import FacetTestSupport
import Testing

struct PlatformTests {
  /// The manifest, the choice of Foundation, and tools for development that replace a part of one platform's library.
  private static let exempt = [
    "Package.swift", "Benchmarks/CAllocations/allocations.c", "Tests/Testing/XCTestSupportTests.swift",
    "Tests/Fixtures/Darwin.swift", "Sources/Values/Exports.swift",
  ]

  private func namesAPlatform(_ line: String) -> Bool {
    if line.contains("import "), line.contains(/^\s*(@?\w+ )?import (Darwin|Glibc|Musl|Android)\b/) {
      return true
    }
    guard line.drop(while: \.isWhitespace).hasPrefix("#") else { return false }
    return line.contains(
      /#\s*(el|else)?if.*(\b(os|arch|targetEnvironment)\(|canImport\((?!Testing|XCTest)|__(APPLE|linux|GLIBC|ANDROID))/
    )
  }

  @Test func onlyThePlatformLayerAsksWhichPlatformItIsBuiltFor() throws {
    let branching = try [".swift", ".c", ".h"].flatMap { try Checkout.files(suffix: $0) }
      .filter { try Checkout.lines(of: $0).contains(where: namesAPlatform) }
    #expect(branching.contains("Sources/Platform/Libc/Exports.swift"))
    #expect(branching.contains("Sources/Platform/CSystem/spawn.c"))
    #expect(branching.filter { !$0.hasPrefix("Sources/Platform/") && !Self.exempt.contains($0) } == [])
  }

  /// On macOS, a library that is opened by its bare name may come from the working folder.
  @Test func oneFileOpensLibraries() throws {
    let openers = try [".swift", ".c"].flatMap { try Checkout.files(suffix: $0) }
      .filter { try !$0.hasPrefix("Tests/") && Checkout.lines(of: $0).contains { $0.contains("dlopen(") } }
    #expect(openers == ["Sources/Platform/CSystem/library.c"])
  }

  @Test func onMacOSALibraryIsOpenedByItsFullPath() async throws {
    let folder = try TemporaryFolder()
    let main = """
      #include <dlfcn.h>
      #include <stdio.h>
      #define __APPLE__ 1
      #define dlopen(path, mode) (puts(path), NULL)
      #include "library.c"
      int main(void) { facet_open_library("wslay", 0); }
      """
    try folder.write("main.c", main)
    let script = #"clang -w -I"$0" -I"$0/include" main.c && ./a.out"#
    let output = try await runProgram(
      ["sh", "-c", script, Project.path("Sources/Platform/CSystem")], directory: folder.root)
    let paths = output.text.split(separator: "\n")
    #expect(paths.contains("/opt/homebrew/lib/libwslay.0.dylib"), "\(output.errorText)")
    #expect(paths.allSatisfy { $0.hasPrefix("/") })
  }

  /// Were it exported, its `read`, `index`, `time` and the like would be in scope in every feature.
  @Test func onlySystemExportsTheCLibrary() throws {
    let exporters = try Checkout.files(suffix: ".swift").filter { path in
      try Checkout.lines(of: path).contains {
        $0 == "@_exported import FacetLibc" || $0 == "@_exported import FacetSystem"
      }
    }
    #expect(exporters == ["Sources/Platform/System/Exports.swift"])
  }
}
