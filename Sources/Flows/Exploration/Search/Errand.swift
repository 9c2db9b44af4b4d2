/// Something that a run does first, step by step, because chance would seldom do all of it.
enum Errand: Codable {
  /// Types each of many texts into the focused field, in place of the last.
  case sweep(Sweep)
  case fillForm

  enum Sweep: CaseIterable, Codable {
    case marks, edges, submittedEdges, submittedMarks, marksAfterALetter

    var texts: [String] {
      switch self {
      case .marks: Vocabulary.marks
      case .edges: Vocabulary.edgeTexts
      case .submittedEdges: Vocabulary.edgeTexts.map { $0 + "\n" }
      case .submittedMarks: Vocabulary.marks.map { $0 + "\n" }
      case .marksAfterALetter: Vocabulary.marks.map { "a" + $0 }
      }
    }
  }
}
