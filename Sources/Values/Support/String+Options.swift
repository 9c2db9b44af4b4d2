extension String {
  /// The options that a command has printed: each line that says anything, once, without the blanks around it.
  public var optionLines: [String] {
    var seen: Set = [""]
    return split(whereSeparator: \.isNewline)
      .map { String($0.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed()) }
      .filter { seen.insert($0).inserted }
  }
}
