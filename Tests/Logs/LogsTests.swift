import FacetRecords
import FacetTesting
import Testing

@testable import FacetLogs

struct LogsTests {
  private func start(_ settings: Logs.Settings) -> TestStore<Logs> {
    TestStore(Logs(settings: settings), isLenient: true)
  }

  private func open(_ text: String, follow: Bool = false, maxLines: Int = 1_000_000) throws
    -> (store: TestStore<Logs>, file: PendingRequest<Files.Stream>)
  {
    let store = start(.init(path: "app.log", follow: follow, maxLines: maxLines))
    let file = try store.world.take(Files.Stream.self)
    file.write(text)
    return (store, file)
  }

  @Test func aFileOpensAtItsStart() throws {
    let (store, file) = try open("a\nb\n")
    file.finish()
    #expect(file.request == Files.stream("app.log", lastBytes: 128 << 20))
    #expect(store.state.rows == ["a", "b"] && store.state.selectedRow == 0 && store.state.source == .ended)
  }

  @Test func movingTheSelectionBuildsNoRowAgain() throws {
    var state = Logs.State(cursor: 0)
    state.lines.append(Array(String(repeating: "a line\n", count: 1_000).utf8))
    let logs = Logs(settings: .init(path: "app.log"))
    let tree = ViewTree(Group {})
    for row in 0..<10 {
      _ = logs.update(&state, .selected(line: row))
      tree.update(logs.view(state, send: Send { _ in }))
      #expect(tree.root.first { $0.id == "lines" }?.props["selection"] == .int(row))
    }
    #expect(tree.counts.rows == 50)
  }

  @Test func aChunkIsKeptWithoutACopy() throws {
    let (store, file) = try open("")
    let bytes = Array(String(repeating: "a line\n", count: 10_000).utf8)
    file.emit(Files.Chunk(data: bytes))
    let addresses = [store.state.lines[0], bytes[...]].map {
      $0.withUnsafeBytes { Int(bitPattern: $0.baseAddress) }
    }
    #expect(addresses[0] == addresses[1])
  }

  @Test func followingStaysAtTheEndUntilTheUserLeavesIt() throws {
    let (store, file) = try open("a\nb\n", follow: true)
    #expect(store.state.selectedRow == 1)
    store.send(.selected(line: 0))
    file.write("c\n")
    #expect(store.state.selectedRow == 0)
    store.send(.selected(line: 2))
    file.write("d\n")
    #expect(store.state.selectedRow == 3)
  }

  @Test func rotationEndsAnUnfinishedLineAndAbsenceDoesNot() throws {
    let (store, file) = try open("a", follow: true)
    file.emit(Files.Chunk(event: .missing))
    #expect(store.state.source == .missing)
    file.write("b")
    file.emit(Files.Chunk(data: Array("c\n".utf8), event: .replaced))
    #expect(store.state.rows == ["ab", "c"] && store.state.source == .open)
  }

  @Test func theFilterSeesWhatTheUserSeesAndKeepsUpWithNewLines() throws {
    let (store, file) = try open("o\u{1B}[31mk\nok?\rno\nno\no", follow: true)
    store.send(.filter(text: "ok"))
    #expect(store.state.rows == ["ok", "ok?␍no"])
    file.write("k")
    file.write(" too\nno\n")
    #expect(store.state.rows == ["ok", "ok?␍no", "ok too"])
    store.send(.filter(text: "31m"))
    #expect(store.state.rows == [] && store.state.selectedRow == nil)
  }

  @Test(arguments: [
    ("ERROR login failed\rok", "ok", "ERROR login failed\nok"),
    ("ERROR\u{8}\u{8}\u{8}\u{8}\u{8}ok", "ok", "ERROR\nok"), ("ok\u{1B}]ERROR", "ok", "ok]ERROR"),
    ("E\u{8}ERROR", "ERROR", "ERROR"), ("ER\0ROR", "ERROR", "ERROR"),
  ])
  func whatATerminalWouldHideCanBeFoundAndRead(line: String, row: String, full: String) throws {
    let (store, _) = try open(line + "\n")
    #expect(store.state.rows == [row])
    store.send(.opened(line: 0))
    #expect(store.state.openLine.map { Text(ansi: $0).plainText } == full)
    store.send(.filter(text: "ERROR"))
    #expect(store.state.rows.map { $0.contains("ERROR") } == [true])
  }

  @Test(
    arguments: [
      ([0x1F, 0x8B, 8, 0], "gzip data"), (Array("a\0b\0c\0\n\0".utf8), "UTF-16"),
      (Array("\0a\0b\0c\0\n".utf8), "UTF-16"),
    ] as [([UInt8], String)])
  func aFileThatIsNotTextIsNamed(bytes: [UInt8], name: String) throws {
    let (store, file) = try open("")
    file.emit(Files.Chunk(data: bytes))
    guard case .failed(let reason) = store.state.source else {
      throw FacetError(.failed, "it was read as text")
    }
    #expect(
      reason.hasPrefix("This is \(name), not UTF-8 text. ") && store.state.rows == [] && file.isOver)
  }

  @Test(arguments: ["\0\0\0\0\0\0\0\0ERROR\n", "a\0bcdefgh\n", "你好，世界\n"])
  func textWithNULsIsStillText(text: String) throws {
    let (store, _) = try open(text)
    #expect(
      store.state.source == .open && store.state.rowCount == 1 && !store.state.showsInvalidText)
  }

  private static let sample = "\u{FEFF}Zoë 上\r\n\n😀 b"

  @Test(
    arguments: [
      (nil, Array(sample.utf8)), (nil, sample.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }),
      ("utf-16", sample.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }),
      ("UTF-16LE", sample.utf16.dropFirst().flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }),
      (nil, sample.unicodeScalars.flatMap { withUnsafeBytes(of: $0.value.littleEndian, Array.init) }),
    ] as [(String?, [UInt8])], 1...7)
  func aLogIsDecodedWhereverItsChunksEnd(log: (encoding: String?, bytes: [UInt8]), size: Int) throws {
    let store = start(.init(path: "app.log", encoding: log.encoding))
    let file = try store.world.take(Files.Stream.self)
    for start in stride(from: 0, to: log.bytes.count, by: size) {
      file.emit(Files.Chunk(data: Array(log.bytes[start...].prefix(size))))
    }
    file.finish()
    #expect(store.state.rows == ["Zoë 上", "", "😀 b"] && store.state.source == .ended)
  }

  @Test(arguments: [(nil, "caf\u{FFFD}"), ("windows-1252", "café")] as [(String?, String)])
  func oneLetterOfAnotherEncodingIsPointedOut(encoding: String?, row: String) throws {
    let store = start(.init(path: "app.log", encoding: encoding))
    try store.world.take(Files.Stream.self).emit(Files.Chunk(data: Array("ok\ncaf".utf8) + [0xE9, 0x0A]))
    #expect(store.state.rows == ["ok", row] && store.state.showsInvalidText == (encoding == nil))
    #expect(
      Logs.Settings(path: "a", encoding: "klingon").mistakes == ["encoding": "unknown encoding 'KLINGON'"])
  }

  @Test func theEndOfALargeFileInUTF16StartsAtAWholeCharacter() throws {
    let store = start(.init(path: "app.log", encoding: "UTF-16LE"))
    try store.world.take(Files.Stream.self).emit(Files.Chunk(data: Array("\0a\0\n\0".utf8), event: .skipped))
    #expect(store.state.rows == ["a"])
  }

  @Test func carriageReturnsEndTheLinesOfAFileThatHasNoLineFeed() throws {
    #expect(try open("one\rtwo\r").store.state.rows == ["one", "two"])
    let store = start(.init(run: .shell("download")))
    try store.world.take(Program.Stream.self).emit(Program.Chunk(stdout: Array("10%\r20%\r".utf8)))
    #expect(store.state.rows == ["20%"])
  }

  @Test func fieldsThatHaveNoColumnFollowTheLastCell() {
    let style = LineStyle(.init(path: "a", format: .jsonl))
    var lines = LineBuffer()
    lines.append(Array(#"{"t":1,"msg":"start"}"#.utf8))
    let rows = [#"{"t":2,"msg":"x","error":"disk full"}"#, #"{"message":"other"}"#].map {
      style.cells(of: $0, in: style.columns(of: lines)).map(\.plainText)
    }
    #expect(rows == [["2", "x  error=disk full"], ["", "message=other"]])
  }

  @Test func theSelectedLineOutlastsAFilter() throws {
    let (store, _) = try open("a\nb\na\nb\nc\n")
    store.send(.filter(text: "b"))
    store.send(.selected(line: 3))
    store.send(.cancelled)
    #expect(store.state.rowCount == 5 && store.state.selectedRow == 3)
  }

  @Test func aLongLogIsSearchedInStepsAndALongerFilterOnlyAmongTheMatches() throws {
    let padding = String(repeating: ".", count: 2_000)
    let logs = Logs(settings: .init(path: "app.log"))
    var state = logs.initialState
    state.lines.append(Array((0..<3_000).map { "line \($0)\(padding)\n" }.joined().utf8))
    _ = logs.update(&state, .filter(text: "99"))
    #expect(state.isSearching)
    _ = logs.update(&state, .searchResumed)
    #expect(state.rowCount == 57 && !state.isSearching)
    _ = logs.update(&state, .filter(text: "999"))
    #expect(state.rows.map { $0.dropLast(2_000) } == ["line 999", "line 1999", "line 2999"])
    #expect(!state.isSearching)
  }

  @Test func anyRunOfFiltersAndWritesFindsWhatAPlainSearchDoes() {
    var random = SeededGenerator(seed: 1)
    let pieces = [
      "a", "b", "A", "ab", "я", "Я", "\u{1B}[31m", "\u{1B}[K", "\u{1B}(B", "\n", "\r\n", "--------",
    ]
    func text(of count: Int, from pieces: ArraySlice<String>) -> String {
      (0..<count).compactMap { _ in pieces.randomElement(using: &random) }.joined()
    }
    for _ in 0..<100 {
      let logs = Logs(settings: .init(path: "app.log", maxLines: 20))
      let source = LogSource(settings: logs.settings)
      var (state, log) = (logs.initialState, source.initialState)
      for _ in 0..<20 {
        let typed = (Bool.random(using: &random) ? state.filter.text : "") + text(of: 1, from: pieces[..<6])
        _ = logs.update(&state, .filter(text: typed))
        // A busy viewer hears of several chunks at once.
        for _ in 0..<Int.random(in: 1...3, using: &random) {
          _ = source.update(&log, .fileRead(Files.Chunk(data: Array(text(of: 8, from: pieces[...]).utf8))))
        }
        _ = logs.update(&state, .logChanged(Opaque(log)))
        let expected = state.lines.map { String(strippingANSI: $0) }.filter { line in
          let folded = typed.contains(where: \.isUppercase) ? line : line.lowercased()
          return folded.indices.contains { folded[$0...].hasPrefix(typed) }
        }
        #expect(state.rows == expected)
      }
    }
  }

  @Test(arguments: 0..<6 as Range<UInt64>) func plainLinesAreSearchedAsOneWithTheSameResult(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let pieces = [
      "\n", "\n", "a", "ab", "B", "я", "\t", "-------------------", seed < 3 ? "" : "a\u{1B}[1mb",
    ]
    var lines = LineBuffer()
    lines.append(Array((0..<20_000).compactMap { _ in pieces.randomElement(using: &random) }.joined().utf8))
    for text in ["ab", "aBя", "a\na", "-\tя-------------------a"] {
      var (matches, tester) = (Matches(), LineTester(Filter(text)))
      while matches.searched < lines.endIndex { matches.searchSome(of: lines, for: Filter(text)) }
      let expected = lines.indices.filter { tester.occurs(inShown: lines[$0]) }
      #expect(Array(matches.numbers) == expected)
    }
  }

  @Test func everyControlIsFoundWhereverItStands() {
    for byte in UInt8.min...UInt8.max {
      for place in [0, 7, 8, 15, 16, 33] {
        var bytes = [UInt8](repeating: 0x61, count: 35)
        bytes[place] = byte
        let found = bytes.withUnsafeBufferPointer { $0.offsetOfControl(from: 0) }
        #expect(found == (byte.isControl && byte != .newline ? place : 35))
      }
    }
  }

  @Test func onlyTheStartOfALongRowIsStyled() throws {
    let line = String(repeating: "\u{1B}[31ma\u{1B}[32mя", count: 4_000)
    let row = ViewTree(Text(row: ArraySlice(line.utf8))).root
    #expect(row.props["text"]?.string == String(repeating: "aя", count: 4_000))
    #expect(row.props["spans"]?.array?.count == 513)
    #expect(Text(row: ArraySlice((line + "\rdone").utf8)) == Text("done").color(.green))
  }

  @Test func anExpressionSearchesALineThatIsNotUTF8() throws {
    let store = start(.init(path: "app.log", regex: true))
    try store.world.take(Files.Stream.self).emit(Files.Chunk(data: Array("caf".utf8) + [0xE9, 0x0A, 0x0A]))
    store.send(.filter(text: "^caf.$"))
    #expect(store.state.rows == ["caf\u{FFFD}"])
  }

  @Test func droppedLinesLeaveTheMatchesAndTheSelection() throws {
    let (store, file) = try open("a1\nb\na2\n", maxLines: 3)
    store.send(.filter(text: "a"))
    file.write("a3\n")
    #expect(store.state.rows == ["a2", "a3"] && store.state.selectedRow == 0)
  }

  @Test func aCommandsStatusIsKeptAndReloadingRunsItAfresh() throws {
    let store = start(.init(run: .shell("make")))
    let run = try store.world.take(Program.Stream.self)
    #expect(run.request.program == Program.run(.shell("make"), mergeStderr: true))
    #expect(!run.request.follow && !run.request.isService && run.request.stopTimeout == .seconds(1))
    run.emit(Program.Chunk(stdout: Array("a\n".utf8), status: 2))
    run.finish()
    #expect(store.state.rows == ["a"] && store.state.source == .exited(status: 2))
    store.send(.reload)
    try store.world.take(Program.Stream.self).emit(Program.Chunk(stdout: Array("b\n".utf8)))
    #expect(store.state.rows == ["b"] && store.state.source == .open)
  }

  @Test func aLineIsCopiedWithoutItsColours() throws {
    let (store, _) = try open("\u{1B}[1ma\n")
    store.send(.copy)
    let copy = try store.world.take(HostApp.Copy.self)
    copy.answer(Done())
    #expect(copy.request.text == "a" && store.state.notice == "Copied")
    store.world.advance(by: .seconds(2))
    #expect(store.state.notice == nil)
  }

}

extension Logs.State {
  var rows: [String] { (0..<rowCount).compactMap(text).map { Text(ansi: $0).plainText } }
}

extension PendingRequest<Files.Stream> {
  fileprivate func write(_ text: String) { emit(Files.Chunk(data: Array(text.utf8))) }
}
