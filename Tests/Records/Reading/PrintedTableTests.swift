import FacetKernel
import FacetTestSupport
import Testing

@testable import FacetRecords

extension PrintedTable {
  init(_ text: String, hasHeader: Bool = true) {
    self.init(
      lines: text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init),
      hasHeader: hasHeader)
  }

  /// The titles, and then the rows.
  var grid: [[String]] { [titles] + rows.map { $0.cells.map(\.text) } }
}

struct PrintedTableTests {
  private func read(_ text: String, hasHeader: Bool = true) -> [String] {
    let table = PrintedTable(text, hasHeader: hasHeader)
    #expect(table.problem == nil)
    return table.grid.map { $0.joined(separator: "|") }
  }

  @Test(.enabled(if: SharedData.isPresent))
  func realCommandsAreReadRight() throws {
    let records = try SharedData.records("command-tables.jsonl")
    #expect(!records.isEmpty)
    for record in records {
      let table = PrintedTable(try #require(record["text"]?.string))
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
    #expect(PrintedTable(listing).caption == [0])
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
    #expect(PrintedTable(text).caption == [0])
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
    #expect(read("a      80     up\njob           down", hasHeader: false) == ["||", "a|80|up", "job||down"])
    #expect(read("a  b\nlonger  c  d", hasHeader: false) == ["||", "a|b|", "longer|c|d"])
  }

  @Test func aLineThatCouldOnlyBeGuessedAtStaysWhole() {
    let table = PrintedTable(
      "NAME      ROLE      CITY\nalice smith senior dev new york\nbob       ops       Rome")
    #expect(
      table.grid.dropFirst() == [["alice smith senior dev new york", "", ""], ["bob", "ops", "Rome"]])
    #expect(table.problem == "line 2 does not line up with the titles")
  }
}
