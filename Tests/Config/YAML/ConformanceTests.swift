import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetConfig
@testable import FacetYAML

@Suite(.enabled(if: SharedData.isPresent))
struct ConformanceTests {
  @Test func theYAMLTestSuiteIsReadAsItSays() throws {
    let cases = try SharedData.records("yaml-suite.jsonl").filter { $0["libyaml_agrees"] == true }
    let refusedByDesign: [Value] = ["multi-document", "collection-key", "duplicate-key"]
    #expect(cases.count > 100)
    for record in cases {
      let name = Comment(rawValue: record["id"]?.string ?? "")
      let result = try? parse(record["yaml"]?.string ?? "")
      let documents = record["json"]?.array
      // Of several documents, one may hold something if the rest are empty.
      let content = documents?.filter { $0 != .null }
      if record["error"] == true {
        #expect(result == nil, name)
      } else if record["uses"]?.array?.contains(where: refusedByDesign.contains) == true {
        #expect(result == nil || content?.count ?? 0 <= 1 && result == content?.first ?? .null, name)
      } else if let documents {
        #expect(result == documents.first ?? .null, name)
      } else {
        #expect(result != nil, name)
      }
    }
  }

  @Test func plainScalarsFollowTheCoreSchema() throws {
    let cases = try SharedData.records("yaml-core-scalars.jsonl")
    #expect(cases.count > 50)
    for record in cases {
      let isSpecial = record["type"] == "inf" || record["type"] == "nan"
      let expected =
        isSpecial ? record["value"]?.string.flatMap(Double.init).map(Value.double) : record["value"]
      #expect(try parse("x: \(record["text"]?.string ?? "")")["x"] == expected, "\(record)")
    }
  }
}
