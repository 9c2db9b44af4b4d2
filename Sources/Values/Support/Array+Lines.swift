extension [String] {
  /// The text of a file with these lines.
  package var asLines: String { map { $0 + "\n" }.joined() }
}
