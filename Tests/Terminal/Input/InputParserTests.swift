import FacetKernel
import Testing

@testable import FacetTerminal

struct InputParserTests {
  /// What the chunks and a final silence give, with keys by their names.
  private func read(_ chunks: [UInt8]...) -> [String] {
    InputParser.reports(for: chunks).map { report in
      switch report {
      case .input(.key(let key)): key.description
      case .input(.paste(let text)): "paste \(text)"
      case .input(.mouse): "mouse"
      case .oversizedPaste: "oversized"
      case .cursorRow(let row): "row \(row)"
      }
    }
  }

  private func read(_ text: String) -> [String] { read(bytes(text)) }

  private func bytes(_ text: String) -> [UInt8] { Array(text.replacing("\\e", with: "\u{1B}").utf8) }

  @Test(arguments: [
    ("a", "a"), ("G", "G"), (" ", "space"), ("你", "你"), ("😀", "😀"), ("\r", "enter"), ("\n", "enter"),
    ("\t", "tab"), ("\u{7F}", "backspace"), ("\u{8}", "backspace"), ("\u{3}", "ctrl+c"), ("\0", "ctrl+space"),
    ("\u{1F}", "ctrl+_"), (#"\e"#, "esc"), (#"\ea"#, "alt+a"), (#"\eA"#, "alt+shift+a"), (#"\eé"#, "alt+é"),
    (#"\e["#, "alt+["), (#"\eO"#, "alt+shift+o"), (#"\e]"#, "alt+]"), ("\\e\u{7F}", "alt+backspace"),
    (#"\e[A"#, "up"), (#"\eOB"#, "down"), (#"\e[1;5C"#, "ctrl+right"), (#"\e[1;4D"#, "alt+shift+left"),
    (#"\e[H"#, "home"), (#"\e[4~"#, "end"), (#"\e[Z"#, "shift+tab"), (#"\e[3;3~"#, "alt+delete"),
    (#"\e[6~"#, "pagedown"), (#"\eOP"#, "f1"), (#"\e[1;2S"#, "shift+f4"), (#"\eO5Q"#, "ctrl+f2"),
    (#"\e[15~"#, "f5"), (#"\e[24~"#, "f12"), (#"\e[[E"#, "f5"), (#"\e[3$"#, "shift+delete"),
    (#"\e[5^"#, "ctrl+pageup"), (#"\e[a"#, "shift+up"), (#"\eOd"#, "ctrl+left"), (#"\eOM"#, "enter"),
    (#"\eOk"#, "+"), (#"\e[27;5;13~"#, "ctrl+enter"), (#"\e[27u"#, "esc"), (#"\e[13;2u"#, "shift+enter"),
    (#"\e[99;5u"#, "ctrl+c"), (#"\e[99;133u"#, "ctrl+c"), (#"\e[1089::99;5u"#, "ctrl+c"),
    (#"\e[97:65;6u"#, "ctrl+shift+a"), (#"\e[47:63;4u"#, "alt+?"), (#"\e[115;9u"#, "super+s"),
    (#"\e[57413u"#, "+"), (#"\e[57414u"#, "enter"), (#"\e[57426u"#, "delete"), (#"\e[57376u"#, "f13"),
    (#"\e[1;1:2A"#, "up"), (#"\e\e[B"#, "alt+down"), (#"\e\eOA"#, "alt+up"), (#"\e\e[3~"#, "alt+delete"),
    (#"\e\e[a"#, "alt+shift+up"), (#"\e\e[1;5C"#, "ctrl+alt+right"),
  ])
  func aKeyIsReadWhereverItIsSplit(sequence: String, name: String) {
    let bytes = bytes(sequence)
    for split in 0...bytes.count { #expect(read(Array(bytes[..<split]), Array(bytes[split...])) == [name]) }
  }

  @Test func severalKeysInOneReadKeepTheirOrder() {
    #expect(read(#"jj\e[A"#) == ["j", "j", "up"])
    #expect(read(#"\e\e\e[A\e\e"#) == ["esc", "alt+up", "esc", "esc"])
  }

  @Test(arguments: [
    #"\e[<0;1;1M"#, #"\e[200~a\e[201~"#, #"\e[13u"#, #"\e[1;3B"#, #"\e[99X"#, #"\ea"#, #"\e["#,
    "\\e]0;a\u{7}",
    "\\e[1\u{3}",
  ])
  func anEscapeThatCannotMeanAltIsAKey(before sequence: String) {
    #expect(read(#"\e"# + sequence) == ["esc"] + read(sequence))
  }

  @Test func onlyAHalfReadSequenceSetsADeadlineAndItOutlastsASlowLink() {
    var parser = InputParser()
    let sequence = bytes(#"\e[<35;20;5M"#)
    for byte in sequence.dropLast() {
      #expect(parser.parse([byte], at: .now).isEmpty)
      #expect((parser.silenceLimit ?? .zero) > .milliseconds(20))
    }
    #expect(parser.parse(sequence.suffix(1), at: .now) == [.input(.mouse(Mouse(.move, x: 19, y: 4)))])
    #expect(parser.silenceLimit == nil)
  }

  @Test(arguments: [
    #"\e[99X"#, #"\e[?62;22c"#, #"\e[?2026;2$y"#, #"\e[?1u"#, #"\e[12;40R"#, #"\e[I"#, #"\e[201~"#,
    #"\e[1;2;3;4;5;6;7;8;9A"#, #"\e[99999999999999999999999u"#, #"\e[55296u"#, #"\e[97;1:3u"#, #"\e[57441u"#,
    "\\e]11;rgb:0/0/0\u{7}", #"\eP>|tmux 3.3\e\"#, #"\e_Gi=1;OK\e\"#, #"\e[<128;1;1M"#, "\u{9B}",
  ])
  func anUnknownSequenceIsSkippedWhole(sequence: String) {
    #expect(read("a" + sequence + "b") == ["a", "b"])
  }

  @Test(arguments: [#"\e"#, #"\e[1;"#, #"\e]0;title"#, #"\eP"#])
  func anUnfinishedSequenceNeverSwallowsAnInterrupt(sequence: String) {
    #expect(read(sequence + "\u{3}").last == "ctrl+c")
  }

  @Test(
    arguments: [
      [0xFF], [0x80], [0xE4, 0xBD], [0xC0, 0xAF], [0xED, 0xA0, 0x80], [0xF4, 0x90, 0x80, 0x80],
      [0xE0, 0x80, 0x80],
    ] as [[UInt8]])
  func invalidUTF8IsReplacedAsTheStandardLibraryDoes(invalid: [UInt8]) {
    #expect(read(invalid + [0x61]).joined() == String(decoding: invalid + [0x61], as: UTF8.self))
  }

  @Test func aPasteIsOneInputWhateverItHolds() {
    #expect(read("\\e[200~a\rq\\e[201~x") == ["paste a\nq", "x"])
    #expect(read("\\e[200~a\r\nb\u{3}\\e[20\\e\\e[201~") == ["paste a\nb\u{3}\u{1B}[20\u{1B}"])
    #expect(read(#"\e[200~cut sh"#) == ["paste cut sh"])
  }

  @Test func aPastePastTheLimitIsRefusedWhole() {
    var paste = Paste()
    for _ in 0..<Paste.limit { _ = paste.append(0x71) }
    var fitting = paste
    #expect(bytes(#"\e[201~"#).map { fitting.append($0) }.last == true)
    #expect(fitting.text?.utf8.count == Paste.limit)
    #expect(bytes(#"q\e[201~"#).map { paste.append($0) }.last == true)
    #expect(paste.text == nil)
  }

  @Test(arguments: [
    (#"\e[<0;1;1M"#, Mouse(.press(.left, count: 1), x: 0, y: 0)),
    (#"\e[<2;300;7m"#, Mouse(.release(.right), x: 299, y: 6)),
    (#"\e[<17;2;2M"#, Mouse(.press(.middle, count: 1), x: 1, y: 1, modifiers: .control)),
    (#"\e[<32;2;3M"#, Mouse(.drag(.left), x: 1, y: 2)),
    (#"\e[<64;1;1M"#, Mouse(.scroll(columns: 0, rows: -1), x: 0, y: 0)),
    (#"\e[<69;1;1M"#, Mouse(.scroll(columns: 0, rows: 1), x: 0, y: 0, modifiers: .shift)),
    (#"\e[<67;0;0M"#, Mouse(.scroll(columns: 1, rows: 0), x: 0, y: 0)),
    (#"\e[M q!"#, Mouse(.press(.left, count: 1), x: 80, y: 0)),
  ])
  func mouseReportsAreRead(sequence: String, mouse: ScreenInput.Mouse) {
    #expect(InputParser.reports(for: [bytes(sequence)]) == [.input(.mouse(mouse))])
  }

  @Test func aSecondPressSoonAfterInTheSameCellIsADoubleClick() {
    var parser = InputParser()
    let start = ContinuousClock.now
    let presses = [(0, 1), (100, 1), (200, 1), (900, 1), (950, 2), (1000, 2)]
    let counts = presses.map { milliseconds, column in
      let click = bytes(#"\e[<0;\#(column);1M\e[<0;\#(column);1m"#)
      let report = parser.parse(click, at: start + .milliseconds(milliseconds)).first
      return report == .input(.mouse(Mouse(.press(.left, count: 2), x: column - 1, y: 0))) ? 2 : 1
    }
    #expect(counts == [1, 2, 1, 1, 1, 2])
  }

  @Test func randomInputBreaksNoRule() {
    let pieces =
      [#"\e"#, #"\e["#, #"\eO"#, #"\e]"#, #"\e[<"#, #"\e[200~"#, #"\e[201~"#, "你", "57399", "27;"].map(bytes)
      + "0159;:~uMmA[$\\\r\u{7}".utf8.map { [$0] }
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<3000 {
      let input = (0..<Int.random(in: 1...12, using: &generator)).flatMap { _ in
        Int.random(in: 0..<8, using: &generator) == 0
          ? [UInt8.random(in: 0...255, using: &generator)] : pieces.randomElement(using: &generator) ?? []
      }
      #expect(InputParser.brokenRule(reading: input) == nil, "\(input)")
    }
  }
}
