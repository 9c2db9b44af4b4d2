import FacetTestSupport
import Testing

@testable import FacetValues

struct BindingTests {
  /// Each `@` is a reference.
  private func template(_ text: String) throws -> Template {
    var written: Substring = "${a.b}"
    let reference = try #require(try Reference(taking: &written))
    let pieces = text.split(separator: "@", omittingEmptySubsequences: false).map {
      [Template.Part.text(String($0))]
    }
    return Template(Array(pieces.joined(separator: [.reference(reference)])), in: .sql)
  }

  private func statement(_ text: String, value: String) throws -> Value {
    let template = try template(text)
    return try template.statement(with: [template.references[0]: value], typed: [:])
  }

  @Test(arguments: [
    ("select @, @::int", "select $1, $2::int"), (#"select 1 from "@" t"#, #"select 1 from "x""y" t"#),
    ("select 'it''s', @ -- it's", "select 'it''s', $1 -- it's"), (#"select E'\'', @"#, #"select E'\'', $1"#),
    (#"select '\', @"#, #"select '\', $1"#),
    ("select $q$ ' $$ $q$, a$b$, @", "select $q$ ' $$ $q$, a$b$, $1"),
    ("/* ' /* */ ' */ select array[@]", "/* ' /* */ ' */ select array[$1]"), (" @;\n", " x\"y;\n"),
    (
      "select extract(day from @), a is distinct from @", "select extract(day from $1), a is distinct from $2"
    ),
    ("select 1 order by @ = a, f(b, @) limit 1, @", "select 1 order by $1 = a, f(b, $2) limit 1, $3"),
  ])
  func aReferenceIsBoundOrQuoted(written: String, sent: String) throws {
    #expect(try statement(written, value: "x\"y")["text"] == .string(sent))
  }

  @Test(arguments: [
    "select '@'", "select '%@%'", "select $$ @ $$", "select $a$ $$ @ $a$", #"select "t_@""#,
    #"select "@""x""#,
    "select `@`", #"select ["@"]"#, #"select U&"@""#, #"select "@"#, "select t_@", "select @1", "select @@",
    "select * from @", "select t.@", "select @.id", "select @(1)", "select 1 order by @", "select $1, @",
    "select 1 order by a, @ desc", "select now() - interval @", "update t set @ = 1",
  ])
  func aReferenceThatCannotBeBoundIsAMistake(written: String) throws {
    let template = try template(written)
    #expect(throws: SQLScanner.Mistake.self) { try SQLScanner.roles(in: template) }
  }

  @Test func noValueChangesTheShapeOfAStatement() throws {
    let pieces = [
      "'", "\"", "`", "--", "/*", "*/", "$$", "$1", "\\", "\n", ";", " ", "e", "é", "\u{301}", "(", "]",
    ]
    var random = SeededGenerator(seed: 7)
    func text(of pieces: [String]) -> String {
      (0..<Int.random(in: 1...8, using: &random)).compactMap { _ in pieces.randomElement(using: &random) }
        .joined()
    }
    func shape(_ written: String, _ value: String) -> [SQLToken.Kind]? {
      (try? statement(written, value: value))?["text"]?.string.map { SQLToken.all(in: $0.utf8).map(\.kind) }
    }
    var boundCount = 0
    for _ in 0..<2_000 {
      let (written, value) = (
        "select \(text(of: pieces.filter { $0 != "\u{301}" } + [" @ ", "\"@\""])) @", text(of: pieces)
      )
      #expect(SQLToken.all(in: value.utf8).flatMap(\.bytes) == Array(value.utf8))
      #expect(shape(written, value) == shape(written, "plain"), "\(written) with \(value)")
      if shape(written, value) != nil { boundCount += 1 }
    }
    #expect(boundCount > 200)
  }

  @Test(arguments: [
    ("postgresql://app:pa#s?s@db/shop?sslmode=require", ["pa#s?s"], "postgresql://app@db/shop"),
    ("postgres://app:a/b@c@db:5432", ["a/b@c"], "postgres://app@db:5432"),
    ("postgresql://app:a?b=c@db", ["a?b=c"], "postgresql://app@db"),
    ("postgresql://app:pw@db", ["app:pw"], "postgresql://app@db"),
    ("postgresql://db:5432/shop?user=a@b&password=open", ["open"], "postgresql://db:5432/shop"),
  ])
  func anAddressKnowsItsPassword(text: String, secrets: [String], anonymous: String) {
    #expect(DatabaseAddress(text)?.secrets == secrets && DatabaseAddress(text)?.anonymous == anonymous)
  }
}
