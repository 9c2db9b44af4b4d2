import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@testable import FacetProcessPlugins
@testable import FacetWeb

struct PageFileTests {
  @Test func everyNodeKindHasARenderer() throws {
    let table = String(decoding: try #require(PageFile.all["/nodes/kinds.js"]).bytes, as: UTF8.self)
    let rendered = table.matches(of: /\n  (\w+)[:,]/).map { String($0.1) }
    #expect(Set(NodeNames.props.keys.map(\.rawValue)).subtracting(rendered) == [])
  }

  @Test func everyFileIsEmbeddedAndEveryModuleIsLoadedAtOnce() throws {
    let paths = try ["", "/nodes", "/shell", "/styles"].flatMap { folder in
      try FileSystem.entries(of: Project.path("Backends/WebPage/Files" + folder)).map { "\(folder)/\($0)" }
    }
    #expect(paths.filter { $0.contains(".") }.sorted() == PageFile.all.keys.sorted())
    let index = String(decoding: try #require(PageFile.all["/index.html"]).bytes, as: UTF8.self)
    #expect(
      paths.filter { ($0.hasSuffix(".js") || $0.hasSuffix(".css")) && !index.contains("\"\($0)\"") } == [])
  }
}
