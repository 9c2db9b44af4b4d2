import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct DocumentationTests {
  private let pages: [String]

  init() throws { pages = try Checkout.files(suffix: ".md") }

  private func unindented(_ lines: [String]) -> [Substring] { lines.map { $0.drop(while: \.isWhitespace) } }

  @Test func codeInTheDocsIsAnExcerptOfAFileThatIsBuiltOrRun() throws {
    let blocks = try pages.flatMap { try MarkdownPage($0).blocks }
    #expect(blocks.contains { $0.source != nil })
    for block in blocks {
      if let source = block.source {
        let isExcerpt = try unindented(Checkout.lines(of: source)).contains(unindented(block.lines))
        #expect(isExcerpt, "\(block.place) is no longer in \(source)")
      } else {
        #expect(
          !["swift", "kotlin", "python", "c"].contains(block.language), "\(block.place) names no source")
      }
    }
  }

  @Test func linksLeadToFilesAndHeadingsThatExist() throws {
    for page in pages {
      for link in try Checkout.lines(of: page).filter({ $0.contains("](") }).flatMap({
        $0.matches(of: /\]\(([^):#]*)(?:#([^)]*))?\)/)
      }) {
        let target = link.1.isEmpty ? page : FilePath.join(FilePath.parent(of: page), String(link.1))
        try #require(FileSystem.exists(Project.path(target)), "\(page) links to \(target)")
        guard let anchor = link.2 else { continue }
        let anchors = try Checkout.lines(of: target).filter { $0.hasPrefix("#") }.map { heading in
          heading.lowercased().filter { $0.isLetter || $0.isNumber || " -_".contains($0) }.dropFirst()
            .replacing(" ", with: "-")
        }
        #expect(anchors.contains(anchor), "\(page) links to \(target)#\(anchor)")
      }
    }
  }

  @Test func theReadmeListsEveryPage() throws {
    let readme = try Checkout.lines(of: "README.md").joined()
    #expect(try Checkout.files(in: "docs", suffix: ".md").filter { !readme.contains("(\($0))") } == [])
  }
}
