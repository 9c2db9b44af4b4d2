import Testing

@testable import FacetRecords

struct ValuePathTests {
  private let root: Value = ["a": [["b": 1], ["b": 2], ["c": 3]], "x y": ["é-1": .null], "q\"]": true]

  private func values(_ path: String) throws -> [Value] {
    try ValuePath(path).values(in: [root], secrets: SecretMask())
  }

  @Test func pathsAreSpelledAsInJQ() throws {
    #expect(try values(".") == [root] && values(".a[].b") == [1, 2] && values(".a.[0].b") == [1])
    #expect(
      try values(".a[-1][]") == [3] && values(#".["x y"].é-1"#) == [.null] && values(#"."x y"."é-1"[]"#) == []
    )
    #expect(try values(#".["q\"]"]"#) == [true])
  }

  @Test(arguments: [
    "", "a", "..", ".a.", ".a[", ".a[x]", ".a | length", #".["a]"#, ".a[1:2]", ".a[99999999999999999999]",
  ])
  func whatIsNoPathIsRefused(text: String) {
    #expect(throws: FacetError.self) { try ValuePath(text) }
  }

  @Test(arguments: [
    (".b", #"the top has a, x y, q"]"#), (".a.b", ".a is a list of 3"), (".a[3]", ".a is a list of 3"),
    (".a[].b[]", ".a[].b is 1"), (".a[-9223372036854775808]", ".a is a list of 3"),
  ])
  func aPathThatMatchesNothingSaysWhatIsThere(path: String, said: String) {
    #expect(
      #expect(throws: FacetError.self) { try values(path) }?.message == "\(path) matches nothing: \(said)")
  }
}
