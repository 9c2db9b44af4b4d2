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

  /// A type's name as a case would have it.
  package var startingInLowerCase: String { prefix(1).lowercased() + dropFirst() }
}
