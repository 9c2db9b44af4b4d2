import FacetKernel
import Testing

@testable import FacetWeb

struct WebSettingsTests {
  private static let long: Value = ["token": "sixteen-letters!"]

  @Test(
    arguments: [
      (["people": ["a": ["token": "fifteen-letters"]]], ["people", "a", "token"], "shorter than 16"),
      (["people": ["a": long, "b": long]], ["people", "b", "token"], "the same as the token of 'a'"),
      (["people": ["Owner": long]], ["people", "Owner"], "whoever runs Facet"),
      (["people": ["a": [:]]], ["people", "a"], "needs a 'token'"),
      (
        ["people": ["a": ["token": "sixteen-letters!", "groups": ["owner"]]]], ["people", "a", "groups"],
        "whoever"
      ),
      (["proxy": ["secret": "", "user_header": "U"]], ["proxy", "secret"], "shorter than 16"),
      (["proxy": ["secret": "sixteen-letters!", "user_header": "U:"]], ["proxy", "user_header"], "header"),
    ] as [(Value, [String], String)])
  func aMistakeIsNamedAtItsPathWithoutItsSecret(settings: Value, path: [String], words: String) {
    let mistakes = WebSettings(settings).mistakes
    #expect(Array(mistakes.keys) == [path])
    #expect(mistakes[path]?.contains(words) == true && mistakes[path]?.contains("-letters") == false)
  }

  @Test(arguments: [
    "", "a.test/board", "ftp://a.test", "https://u:p@a.test", "https://a.test/?a", "http://a/#b",
  ])
  func aURLThatNoPageCouldBeAtIsAMistake(url: String) {
    #expect(Array(WebSettings(["url": .string(url)]).mistakes.keys) == [["url"]])
  }

  @Test(arguments: [
    ("HTTP://A.test:80", "http://a.test/"), ("https://[::1]:8443/a%20b", "https://[::1]:8443/a%20b/"),
    ("https://a.test:80/b/", "https://a.test:80/b/"),
  ])
  func aURLIsWrittenAsABrowserWritesIt(written: String, text: String) {
    #expect(PublicAddress(written)?.text == text)
  }
}
