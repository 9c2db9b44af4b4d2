/// Something that a run does first, step by step, because chance would seldom do all of it.
enum Errand: Codable {
  /// Types each of many texts into the focused field, in place of the last. `opener` is the step that led there.
  case sweep(Sweep, opener: Value?)
  case fillForm(FormFiller.Variation)
  case wait(Vigil.Trouble)

  enum Sweep: CaseIterable, Codable {
    case marks, edges, nearNumbers, submittedEdges, submittedMarks, marksAfterALetter

    /// For a field that holds or would accept `example`.
    func texts(like example: String) -> [String] {
      switch self {
      case .marks: Vocabulary.marks
      case .edges: Vocabulary.edgeTexts
      case .nearNumbers: Vocabulary.textsWithANearNumber(example)
      case .submittedEdges: Vocabulary.edgeTexts.map { $0 + "\n" }
      case .submittedMarks: Vocabulary.marks.map { $0 + "\n" }
      case .marksAfterALetter: Vocabulary.marks.map { "a" + $0 }
      }
    }

    /// How many steps are enough. A text that is submitted may close its field, which takes a step to open again.
    var length: Int {
      let texts = texts(like: "1.1.1")
      return (texts.last?.last == "\n" ? 3 : 2) * texts.count + 4
    }
  }
}
