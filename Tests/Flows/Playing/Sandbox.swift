import FacetConfig
import FacetCounter
import FacetGadget
import FacetLab
import FacetTestSupport
import FacetTodo
import FacetUI
import Foundation

@testable import FacetFlows

extension Plugin {
  /// Makes a plugin of a feature that a test declares.
  init(_ feature: some Feature, manifest: String) throws {
    self.init(manifest: try Manifest(reading: SourceFile(manifest, name: "plugin.yaml"))) { (_: Done) in
      feature
    }
  }
}

/// A folder in which to write a flow and run it. Reports are given without the folder's path.
struct Sandbox {
  let folder: TemporaryFolder
  var runner = FlowRunner(plugins: [.counter, .todo, .lab, .gadget])

  init(files: [String: String] = [:]) throws {
    folder = try TemporaryFolder()
    for (name, text) in files { try folder.write(name, text) }
  }

  /// The flow's report or mistakes, or `nil` if it passes. Unless `feature` is `nil`, the flow gets a last line
  /// with a config that has only that one.
  func outcome(of flow: String, feature: String? = "counter") async throws -> String? {
    let path = try folder.write(
      "a.flow.yaml", flow + (feature.map { "\nconfig: {features: {\($0): }}" } ?? ""))
    let text: String?
    do { text = try await runner.run([path])[0].report?.description } catch { text = "\(error)" }
    return text?.replacingOccurrences(of: folder.root + "/", with: "")
  }

  /// The first line of each failure or mistake, from its line number on.
  func headlines(of flow: String, feature: String? = "counter") async throws -> [String] {
    let lines = try await outcome(of: flow, feature: feature)?.split(separator: "\n") ?? []
    return lines.filter { $0.contains(": error: ") }.map {
      $0.replacingOccurrences(of: "a.flow.yaml:", with: "").replacingOccurrences(of: " error:", with: "")
    }
  }
}
