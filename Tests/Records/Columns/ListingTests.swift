import FacetKernel
import Testing

@testable import FacetRecords

struct ListingTests {
  private func records(_ csv: String, key: Value? = nil) throws -> Records {
    var polls = Polls { ($0.format, $0.key) = (.csv, key) }
    polls.take(csv)
    return try #require(polls.findings.records)
  }

  private func keys(_ listing: Listing) -> [String] {
    (0..<listing.count).map { listing.records.key(at: listing.row(at: $0)) }
  }

  @Test(arguments: [
    ("web", ["web", "db"]), ("Web", ["db"]), ("!web", ["Bestätigung", "한글"]), ("name:web", ["web"]),
    ("web !note:web", ["web"]), ("bd", []), ("bestä", ["Bestätigung"]), ("caf\u{65}\u{301}", ["web"]),
    ("한", ["한글"]),
    ("!", ["web", "db", "Bestätigung", "한글"]),
  ])
  func aFilterFindsWordsInCells(filter: String, wanted: [String]) throws {
    let csv = "NAME,NOTE\nweb,café\ndb,for Web\nBesta\u{308}tigung,x\n\u{1112}\u{1161}\u{11AB}글,x\n"
    #expect(keys(Listing(try records(csv, key: "name"), filter: filter)) == wanted)
  }

  @Test func viewersWhoArrangeAlikeShareTheWorkForAsLongAsOneHoldsIt() throws {
    let (all, sort) = (try records("NAME\nb\na\nab", key: "NAME"), Listing.Sort(column: "NAME"))
    var first: Listing? = Listing(all, filter: "a", sort: sort)
    weak let held = first?.arrangement
    #expect(held != nil && Listing(all, filter: "a", sort: sort).arrangement === held)
    #expect(keys(Listing(all, filter: "b", sort: sort)) == ["ab", "b"])
    #expect(keys(Listing(all, filter: "a", sort: .init(column: "NAME", isDescending: true))) == ["ab", "a"])
    #expect(keys(Listing(try records("NAME\nca", key: "NAME"), filter: "a", sort: sort)) == ["ca"])
    first = nil
    #expect(held == nil)
  }

  @Test func aRowIsFoundAgainWhateverItsKeysTwinsDo() throws {
    let polls = try ["dev,db\nprod,db", "prod,db\ndev,db\nqa,db", "prod,db", "prod,db\nqa,db"].map {
      Listing(try records("NS,NAME\n" + $0, key: "NAME"))
    }
    #expect(
      zip(polls, polls.dropFirst()).map {
        $1.position(ofRowAt: $0.count == 2 && $1.count == 3 ? 1 : 0, in: $0)
      } == [0, 0, 0])
    #expect(polls[2].position(ofRowAt: 0, in: polls[0]) == nil)
    #expect(throws: FacetError.self) { try polls[0].records.row(withKey: "db") }
    #expect(try records("NS,NAME\ndev,db\nprod,db", key: ["NS", "NAME"]).row(withKey: "prod db") == 1)
  }

  @Test func anExportHasTheFilteredRowsInOrderAndNoFormula() throws {
    let all = try records("A,B\n=1+1,-5\nskip,0\n\"say \"\"hi\"\", ok\",-2+3\n@x,7%\n")
    let listing = Listing(all, filter: "!skip", sort: .init(column: "A", isDescending: true))
    #expect(
      String(decoding: listing.exported(as: .csv), as: UTF8.self)
        == "A,B\r\n\"say \"\"hi\"\", ok\",\"'-2+3\"\r\n\"'@x\",7%\r\n\"'=1+1\",-5\r\n")
    #expect(try Value(json: listing.exported(as: .json)).array?.last == ["A": "=1+1", "B": "-5"])
  }

  @Test func anExportKeepsNumbersAndTitles() throws {
    let listing = Listing(try records("id,zip,id,4\n1.50,007,12345678901234567890,x\n,1,-2,y\n"))
    #expect(String(decoding: listing.exported(as: .csv), as: UTF8.self).hasPrefix("id,zip,id,4\r\n1.50,007,"))
    #expect(
      String(decoding: listing.exported(as: .json), as: UTF8.self) == """
        [
        {"id":1.50,"zip":"007","id_2":12345678901234567890,"4":"x"},
        {"id":null,"zip":"1","id_2":-2,"4":"y"}
        ]

        """)
    var polls = Polls { $0.format = .json }
    polls.take(#"[{"id": "12", "n": 3}]"#)
    #expect(
      try Value(json: Listing(#require(polls.findings.records)).exported(as: .json)) == [
        ["id": "12", "n": 3]
      ])
  }

  @Test func aColumnsLongFormSetsItsTypeAndItsLook() {
    var polls = Polls {
      $0.format = .json
      $0.columns = [
        "Size": ["path": ".n", "unit": "bytes"], "Took": ["path": ".s", "unit": "seconds"],
        "At": ["path": ".t", "type": "time"],
        "big": [:], "id": ["hidden": true],
      ]
    }
    polls.take(
      #"[{"n": 1288490189, "s": 0.35, "t": 1700000000000, "big": 12345678901234567890123, "id": 7}]"#)
    #expect(polls.rows == ["1.2 GiB|350 ms|2023-11-14T22:13:20Z|12345678901234567890123"])
    #expect(
      polls.findings.records?.record(at: 0)["Size"] == 1_288_490_189
        && polls.findings.records?.record(at: 0)["id"] == 7)
  }

  @Test func anAnswerThatHasNotChangedIsNotReadAgain() {
    var polls = Polls { $0.format = .csv }
    polls.take("a,b\n1,2")
    let first = polls.findings.content
    polls.take("a,b\n1,2")
    #expect(polls.findings.content == first)
    polls.take("a,b\n1,3")
    #expect(polls.findings.content != first && polls.rows == ["1|3"])
  }

  @Test func dataWithItsOwnTimesMakesALineForEachLabel() throws {
    var polls = Polls { ($0.show, $0.format, $0.time, $0.critical) = (.chart, .csv, "at", 90) }
    #expect(
      polls.take("at,host,cpu\n2024-01-01 00:01,a,95\n2024-01-01 00:00,a,5\n2024-01-01 00:00,b,7") == [
        "a: 95"
      ])
    #expect(polls.findings.chart.value?.lines.map { $0.points.map(\.y) } == [[5, 95], [7]])
    polls = Polls { ($0.show, $0.format, $0.points, $0.label) = (.chart, .json, ".values", ".metric.job") }
    polls.take(
      #"[{"metric": {"job": "x"}, "values": [[1700000000, "1.500"], [1700000015, "NaN"], [1700000030, "2"]]}]"#
    )
    let line = try #require(polls.findings.chart.value?.lines.first)
    #expect(
      line.latest.summary == "x: 2" && line.points.map(\.y) == [1.5, nil, 2]
        && line.points[0].x == 1_700_000_000)
  }
}
