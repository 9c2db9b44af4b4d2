import FacetKernel
import FacetTestSupport
import FacetUI
import Testing

@testable import FacetRecords

extension Sheet {
  init(printed text: String, header: Header = .found) { self.init(printed: Array(text.utf8), header: header) }

  /// The titles, and then the rows.
  var grid: [[String]] { [titles] + (0..<rowCount).map { row in columns.map { $0.text(at: row) } } }
  var captionLines: [String] { caption.map(\.plainText) }
}

struct PrintedTableTests {
  private func read(_ text: String, header: Sheet.Header = .found) -> [String] {
    let table = Sheet(printed: text, header: header)
    #expect(table.warnings == [])
    return table.grid.map { $0.joined(separator: "|") }
  }

  @Test func blanksAtTheEndAreANamesOwnUnlessTheyArePadding() {
    #expect(read("NAME\nx\nx \n x\nlong-name") == ["NAME", "x", "x ", " x", "long-name"])
    #expect(read("SIZE  NAME\n1     x\n2     x ") == ["SIZE|NAME", "1|x", "2|x "])
    #expect(read("N  STATUS\n1  Up    \n2  Exited") == ["N|STATUS", "1|Up", "2|Exited"])
    #expect(read("N  S\n1  Up \n2  Down \n3  Gone ") == ["N|S", "1|Up", "2|Down", "3|Gone"])
  }

  @Test(.enabled(if: SharedData.isPresent))
  func realCommandsAreReadRight() throws {
    let records = try SharedData.records("command-tables.jsonl")
    #expect(!records.isEmpty)
    for record in records {
      let table = Sheet(printed: try #require(record["text"]?.string))
      #expect(try table.titles == record["titles"]?.decoded(), "\(record["name"] ?? "")")
      #expect(try Array(table.grid.dropFirst()) == record["rows"]?.decoded(), "\(record["name"] ?? "")")
    }
  }

  @Test func aTotalAboveRowsWithNoTitlesIsACaption() {
    let listing = """
      total 700
      drwxr-xr-x 12 root staff   4096 Dec  5 20:13 Sources
      -rw-r--r--  1 ann  staff 712345 Nov 25  2024 my long notes.txt
      lrwxrwxrwx  1 root root       4 Dec 25 09:01 a -> b
      """
    #expect(Sheet(printed: listing).captionLines == ["total 700"])
    #expect(
      read(listing) == [
        "||||||||", "drwxr-xr-x|12|root|staff|4096|Dec|5|20:13|Sources",
        "-rw-r--r--|1|ann|staff|712345|Nov|25|2024|my long notes.txt",
        "lrwxrwxrwx|1|root|root|4|Dec|25|09:01|a -> b",
      ])
    #expect(read("Name 2024\nann  12") == ["Name|2024", "ann|12"])
  }

  @Test(arguments: [
    ("      total  used\nMem:    100    40", ["|total|used", "Mem:|100|40"]),
    ("NAME   PORTS   STATE\njob            down", ["NAME|PORTS|STATE", "job||down"]),
    (
      "    PID TTY          TIME CMD\n  12345 pts/0    00:00:00 bash",
      ["PID|TTY|TIME|CMD", "12345|pts/0|00:00:00|bash"]
    ),
    (
      "Size  Used Avail Use% Mounted on\n252G   16G   80G  17% /",
      ["Size|Used|Avail|Use%|Mounted on", "252G|16G|80G|17%|/"]
    ),
    (
      "NAME   NOMINATED NODE   AGE\nweb    <none>           4 (2m ago)",
      ["NAME|NOMINATED NODE|AGE", "web|<none>|4 (2m ago)"]
    ),
    ("First Name    Age\nAlice Smith   30", ["First Name|Age", "Alice Smith|30"]),
    ("名前    状態    SIZE\n東京都  稼働中    12\na                  3", ["名前|状態|SIZE", "東京都|稼働中|12", "a||3"]),
    ("  UNIT   STATE\n  cron   up\n● nginx  down", ["|UNIT|STATE", "|cron|up", "●|nginx|down"]),
    (" r   free   in us sy\n 6 22405960  367 75  4", ["r|free|in|us|sy", "6|22405960|367|75|4"]),
    (
      "  PID    VSZ   RSS TT       COMMAND\n17221 1074930548 1185992 ?  python3",
      ["PID|VSZ|RSS|TT|COMMAND", "17221|1074930548|1185992|?|python3"]
    ),
    ("  PID USER     COMMAND\n    1 root     init", ["PID|USER|COMMAND", "1|root|init"]),
    ("ID   TEXT\n1    a  b\n22   c\n3    d", ["ID|TEXT", "1|a  b", "22|c", "3|d"]),
  ])
  func valuesGoUnderTheTitlesThatTheyStandUnder(text: String, grid: [String]) {
    #expect(read(text) == grid)
  }

  @Test(arguments: [
    ("A\tB\tC\na b\t\tc\n\td", ["A|B|C", "a b||c", "|d|"]),
    ("A\tB\na  b\tc", ["A|B", "a  b|c"]),
    (
      "name\t\tid\tports\nbr0\t\t80\teth0\n\t\t\teth1\nlong-name\t81",
      ["name|id|ports", "br0|80|eth0", "||eth1", "long-name|81|"]
    ),
    ("NAME   READY  N\nweb-1  1/1    4\ndb\t0/1\t0", ["NAME|READY|N", "web-1|1/1|4", "db|0/1|0"]),
    (
      "Full Name  Age\nBob  30\nAlexander the Great  4  x",
      ["Full Name|Age|", "Bob|30|", "Alexander the Great|4|x"]
    ),
    ("NAME SIZE\na 1\nlonger 22", ["NAME|SIZE", "a|1", "longer|22"]),
    ("+----+---+\n| id | a |\n+----+---+\n|  1 |   |\n+----+---+", ["id|a", "1|"]),
    (" id | name\n----+-----\n  1 | a b\n  2 |\n(2 rows)", ["id|name", "1|a b", "2|", "(2 rows)|"]),
    ("||/ Name\nii  a\nrc  b", ["||/|Name", "ii|a", "rc|b"]),
    ("A  B\n-  -", ["A|B", "-|-"]), ("A  B", ["A|B"]), (" \n", [""]),
  ])
  func delimitersDivideCellsWhereverTheyStand(text: String, grid: [String]) {
    #expect(read(text) == grid)
  }

  @Test func longValuesPushTheirLineAside() {
    let text = """
      Active Internet connections (only servers)
      Proto Recv-Q Send-Q Local Address           Foreign Address         State       PID/Program name
      tcp        0      0 127.0.0.1:25            0.0.0.0:*               LISTEN      12/sshd: a b
      tcp6       0      0 2001:db8:aaaa:bbbb::1:443 2001:db8:aaaa:bbbb::2:51234 ESTABLISHED 77/nginx
      udp        0      0 0.0.0.0:68              0.0.0.0:*                           765/dhclient
      """
    #expect(Sheet(printed: text).captionLines == ["Active Internet connections (only servers)"])
    #expect(
      read(text) == [
        "Proto|Recv-Q|Send-Q|Local Address|Foreign Address|State|PID/Program name",
        "tcp|0|0|127.0.0.1:25|0.0.0.0:*|LISTEN|12/sshd: a b",
        "tcp6|0|0|2001:db8:aaaa:bbbb::1:443|2001:db8:aaaa:bbbb::2:51234|ESTABLISHED|77/nginx",
        "udp|0|0|0.0.0.0:68|0.0.0.0:*||765/dhclient",
      ])
  }

  @Test func spacesThatLineUpByChanceDivideNothing() {
    let text = """
      CONTAINER ID   MEM USAGE / LIMIT     BLOCK I/O    PIDS
      4c01db0b339c   3.52MiB / 7.667GiB    0B / 8.2kB   2
      """
    #expect(
      read(text) == [
        "CONTAINER ID|MEM USAGE / LIMIT|BLOCK I/O|PIDS", "4c01db0b339c|3.52MiB / 7.667GiB|0B / 8.2kB|2",
      ])
  }

  @Test func withNoHeaderColumnsAreWhereEveryLineIsBlank() {
    #expect(read("a      80     up\njob           down", header: .none) == ["||", "a|80|up", "job||down"])
    #expect(read("a  b\nlonger  c  d", header: .none) == ["||", "a|b|", "longer|c|d"])
  }

  @Test(arguments: ["total 24K\n", ""])
  func aListingOfFilesNeedsNoHeader(total: String) {
    let listing = """
      drwxr-xr-x 12 ann staff 4.0K Jan  2 02:28 my notes
      -rw-r--r--  1 ann staff  18K Jan  5  2024 to do.txt
      """
    #expect(
      read(total + listing, header: .none).dropFirst() == [
        "drwxr-xr-x|12|ann|staff|4.0K|Jan|2|02:28|my notes",
        "-rw-r--r--|1|ann|staff|18K|Jan|5|2024|to do.txt",
      ])
  }

  @Test func singleSpacesDivideBesideAStatusAndAreOtherwiseInDoubt() {
    #expect(read("NAME STATUS\nalpha Up\nbeta Crash") == ["NAME|STATUS", "alpha|Up", "beta|Crash"])
    let table = Sheet(printed: "Full Name\nAda Lovelace\nGrace Hopper")
    #expect(
      table.titles == ["Full Name"]
        && table.warnings.first?.hasPrefix("each line is read as one cell") == true)
  }

  @Test func aWholeDateIsOneCell() {
    let rows = "    1 Sat Jan  2 02:27:57 2027 init\n  212 Thu Dec 31 23:00:00 2026 sleep 5"
    let cells = ["1|Sat Jan  2 02:27:57 2027|init", "212|Thu Dec 31 23:00:00 2026|sleep 5"]
    #expect(read("  PID                  STARTED CMD\n" + rows) == ["PID|STARTED|CMD"] + cells)
    #expect(read(rows, header: .none) == ["||"] + cells)
  }

  @Test func aLineThatCouldOnlyBeGuessedAtStaysWhole() {
    let table = Sheet(
      printed: "NAME      ROLE      CITY\nalice smith senior dev new york\nbob       ops       Rome")
    #expect(
      table.grid.dropFirst() == [["alice smith senior dev new york", "", ""], ["bob", "ops", "Rome"]])
    #expect(table.warnings == ["line 2 does not line up with the titles"])
    #expect(table.strayRows == [0])
  }

  @Test(arguments: [
    ("NAME   SIZE\n---\na      1", ["NAME|SIZE", "---|", "a|1"]),
    ("NAME   SIZE\n-----  ----\na      1\n---    -\n-----------", ["NAME|SIZE", "a|1", "---|-"]),
    ("NAME\n---\na\n===", ["NAME", "---", "a", "==="]), ("NAME\n----\na", ["NAME", "a"]),
    ("NAME   SIZE\na         1\n       ----", ["NAME|SIZE", "a|1"]),
  ])
  func dashesThatKeepToTheFirstColumnAreAValue(text: String, grid: [String]) {
    #expect(read(text) == grid)
  }

  @Test func aListWithNoHeaderKeepsItsDashes() {
    #expect(read("---\na\n___", header: .none) == ["", "---", "a", "___"])
  }

  @Test(arguments: ["7:   sleep 5", "7:   python3 -m http.server --bind localhost"])
  func aLabelledLineAboveTheTitlesIsACaption(label: String) {
    let table = Sheet(
      printed: """
        \(label)
        Address           Kbytes     RSS   Dirty Mode  Mapping
        000055e600d1b000     188     180       0 r---- sleep
        000055e600e50000      44      44      44 rw---   [ anon ]
        ---------------- ------- ------- -------
        total kB             232     224      44
        """)
    #expect(table.captionLines == [label])
    #expect(table.titles == ["Address", "Kbytes", "RSS", "Dirty", "Mode", "Mapping"])
    #expect(table.grid[2] == ["000055e600e50000", "44", "44", "44", "rw---", "[ anon ]"])
    #expect(table.totalRows == [2])
  }

  @Test func aSecondLineOfTitlesIsPointedOutAndCanBeNamed() {
    let text =
      "        in          out\nname  bytes drops  bytes\nlo       10     0     10\neth0    200     1     30"
    #expect(Sheet(printed: text).warnings.contains("if line 2 has the titles, set `header: 2`"))
    #expect(read(text, header: .line(2)) == ["name|bytes|drops|bytes", "lo|10|0|10", "eth0|200|1|30"])
    #expect(Sheet(printed: text, header: .line(5)).warnings == [Sheet.missingHeader])
  }

  @Test func barsThatTheRowsLackDivideTitles() {
    let text =
      "Inter-| In      | Out\n face |bytes errs|bytes\n   lo:    10    0    10\n eth0:   200    1    30"
    #expect(read(text, header: .line(2)) == ["face|bytes|errs|bytes", "lo:|10|0|10", "eth0:|200|1|30"])
    #expect(Sheet(printed: text).warnings.contains { $0.contains("`header") })
  }

  @Test func aCellKeepsItsColour() {
    let table = Sheet(printed: "NAME  STATE\r\nweb   \u{1B}[31mdown\u{1B}[0m\r\n")
    #expect(table.grid == [["NAME", "STATE"], ["web", "down"]])
    #expect(table.columns.map(\.styled) == [[:], [0: Text(ansi: "\u{1B}[31mdown")]])
  }

  @Test(arguments: [Sheet.Header.found, .none])
  func anEmptyCellThatTheSampleLacksMovesNoValue(header: Sheet.Header) {
    var lines = ["NAME    PORT   STATE"] + Array(repeating: "web     80     up", count: 2_000)
    lines[1_001] = "job            down"
    let table = Sheet(printed: lines.joined(separator: "\n"), header: header)
    #expect(table.grid.filter { $0[0] == "job" } == [["job", "", "down"]])
  }

  @Test func aWideValueThatTheSampleLacksKeepsItsColumn() {
    var lines = ["total 9"] + Array(repeating: "-rw- 1 root      12 Dec 5 a", count: 2_000)
    lines[1_002] = "-rw- 1 root 1234567 Dec 5 b"
    let table = Sheet(printed: lines.joined(separator: "\n"))
    #expect(table.grid.filter { $0.last == "b" } == [["-rw-", "1", "root", "1234567", "Dec", "5", "b"]])
  }

  @Test func recordsOfTwoLinesStillHaveTheirHeader() {
    let record = """
        0 .interp       0000001c  0000000000000318  00000318  2**0
                        CONTENTS, ALLOC, LOAD, READONLY, DATA

      """
    let table = Sheet(
      printed: "a.out:     file format elf64-x86-64\n\nSections:\n"
        + "Idx Name          Size      VMA               File off  Algn\n"
        + String(repeating: record, count: 5))
    #expect(table.titles == ["Idx", "Name", "Size", "VMA", "File off", "Algn"])
  }

  @Test func longProseIsGivenUpOn() {
    let table = Sheet(
      printed: "NAME      ROLE      CITY\nbob       ops       Rome\n"
        + String(repeating: "alice smith senior dev new york\n", count: 50_000))
    #expect(table.rowCount < 5_000 && 2 * table.strayRows.count > table.rowCount)
    #expect(table.warnings.last?.hasPrefix("reading stopped at line") == true)
  }
}
