import FacetKernel
import FacetSystem
import FacetTestSupport
import FacetUI
import Testing

@testable import FacetWeb

struct PageFileTests {
  @Test func everyNodeKindHasARenderer() throws {
    let table = try #require(PageSources.embedded.texts["/nodes/kinds.js"])
    let rendered = table.matches(of: /\n  (\w+)[:,]/).map { String($0.1) }
    #expect(Set(rendered) == Set(NodeCatalogue.kinds.keys.map(\.rawValue)))
  }

  @Test func everyFileIsEmbedded() throws {
    let paths = try ["", "/flows", "/nodes", "/shell", "/styles"].flatMap { folder in
      try FileSystem.entries(of: Project.path("Backends/WebPage/Files" + folder)).map { "\(folder)/\($0)" }
    }
    #expect(paths.filter { $0.contains(".") }.sorted() == PageSources.embedded.texts.keys.sorted())
  }

  @Test func onlyAFlowsPageHasTheProbe() throws {
    let (usual, probed) = (
      try #require(PageFile.all["/main.js"]), try #require(PageFile.forFlows["/main.js"])
    )
    #expect(
      !usual.bytes.contains(Array("facetProbe".utf8)) && probed.bytes.contains(Array("facetProbe".utf8)))
  }

  @Test func aFileFollowsItsImportsAndLosesItsComments() {
    let sources = PageSources(texts: [
      "/main.js":
        "// Why.\nimport { a } from \"./x/a.js\";\nimport { b } from \"./b.js\";\n\n  a(b, \"//\");\n",
      "/x/a.js": "import {\n  b,\n} from \"../b.js\";\n/**\n * What.\n */\nexport function a() {}\n",
      "/b.js": "import { a } from \"./x/a.js\";\n/** @type {number} */ export const b = 1;\n",
    ])
    #expect(
      String(decoding: sources.joined(from: "/main.js"), as: UTF8.self)
        == " export const b = 1;\nexport function a() {}\na(b, \"//\");\n")
  }
}
