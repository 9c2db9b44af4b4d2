extension String {
  /// A name from code as words: `toggleAuto` and `toggle_auto` are both `toggle auto`.
  package var inWords: String {
    var words = ""
    for (previous, character) in zip(" " + self, self) {
      if character.isUppercase, previous.isLowercase { words += " " }
      words += character == "_" ? " " : character.lowercased()
    }
    return words
  }
}
