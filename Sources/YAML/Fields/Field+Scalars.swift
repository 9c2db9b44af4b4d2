import FacetSystem
import FacetValues

// The declared type decides: `no` is text where a string is wanted, and `"5"` a number where a number is.
extension Field {
  package func string() -> String? {
    guard !isNull else { return reject(expecting: "text", advice: "; for that very text, use quotes") }
    guard isScalar else {
      return reject(expecting: "text", advice: "; text that starts with a bracket or holds ': ' needs quotes")
    }
    return text(expecting: "text")
  }

  package func bool() -> Bool? {
    let expected = "true or false"
    guard let word = word(expecting: expected) else { return nil }
    return Bool(word: word) ?? reject(expecting: expected)
  }

  package func int(in range: ClosedRange<Int> = .min ... .max) -> Int? {
    let bounds = range == .min ... .max ? "" : " from \(range.lowerBound) to \(range.upperBound)"
    let expected = "a whole number" + bounds
    guard let number = numeral(expecting: expected) else { return nil }
    guard let whole = Int(whole: number) else {
      let isHuge = abs(number.double ?? 0) >= 0x1p53
      return reject(
        expecting: expected, advice: isHuge ? "; it must fit in 64 bits, written out in digits" : "")
    }
    return range.contains(whole) ? whole : reject(expecting: expected)
  }

  /// A finite number.
  package func number(in range: ClosedRange<Double>? = nil) -> Double? {
    let bounds = range.map { " from \(Value(tidying: $0.lowerBound)) to \(Value(tidying: $0.upperBound))" }
    let expected = "a number" + (bounds ?? "")
    guard let number = numeral(expecting: expected)?.double else { return nil }
    return number.isFinite && range?.contains(number) != false ? number : reject(expecting: expected)
  }

  package func duration() -> Duration? {
    let expected = "a duration such as 500ms, 5s or 1h30m"
    guard let text = word(expecting: expected) else { return nil }
    switch DurationSyntax.parse(text) {
    case .success(let duration): return duration
    case .failure(let mistake): return reject(expecting: expected, advice: mistake.advice)
    }
  }

  /// One of `choices`, in any letter case. Returns it as `choices` spells it.
  package func choice(_ choices: [String], noun: String) -> String? {
    guard let text = word(expecting: "one of \(choices.joined(separator: ", "))") else { return nil }
    if let index = choices.index(ofName: text) { return choices[index] }
    return reject("unknown \(noun) \((node.text ?? text).quoted)\(text.suggestion(from: choices))")
  }

  /// A key to press, such as `ctrl+n`.
  package func key() -> Key? {
    let expected = "a key such as a, enter or ctrl+n"
    guard node.isEmpty || node.text?.isEmpty == false else {
      return reject(expecting: expected, advice: "; punctuation needs quotes, as in \"?\"")
    }
    guard let text = text(expecting: expected) else { return nil }
    do {
      return try Key(parsing: text)
    } catch {
      return text == node.text ? reject(error.message) : reject(expecting: expected)
    }
  }

  /// One key, or a list of them.
  package func keys() -> [Key]? { oneOrMany().readAll { $0.key() } }

  /// A path that starts at the folder of the file that it is written in. In a config, `~` is the home folder.
  /// A relocation moves only the paths of data, and not those of a config's own parts.
  package func filePath(isOfData: Bool = false) -> String? {
    guard let text = node.text == "~" ? "~" : string() else { return nil }
    guard !text.isEmpty, !text.utf8.contains(0) else { return reject(expecting: "a path") }
    return resolve(path: text, isOfData: isOfData)
  }

  func resolve(path: String, isOfData: Bool = true) -> String? {
    guard path == "~" || path.hasPrefix("~/"), let expander else {
      let folder = node.location.source.directory
      return (isOfData ? reading.relocation : nil)?.resolve(path, from: folder) ?? FilePath.join(folder, path)
    }
    guard let home = expander.environment["HOME"], !home.isEmpty else {
      return reject("cannot expand '~', because HOME is not set")
    }
    return home + path.dropFirst()
  }

  private func text(expecting expected: @autoclosure () -> String) -> String? {
    guard let text = node.text, !node.isEmpty else { return reject(expecting: expected()) }
    guard let expander else { return text }
    return expander.expand(text, in: self)
  }

  /// Text in which space at either end means nothing.
  private func word(expecting expected: @autoclosure () -> String) -> String? {
    guard let text = text(expecting: expected())?.drop(while: \.isWhitespace) else { return nil }
    return text.lastIndex { !$0.isWhitespace }.map { String(text[...$0]) } ?? ""
  }

  private func numeral(expecting expected: String) -> Value? {
    guard let text = word(expecting: expected) else { return nil }
    if let number = CoreSchema.number(text) { return number }
    let isSeparated = CoreSchema.number(text.filter { !",_ '".contains($0) }) != nil
    let advice = "; write digits with no comma or other separator, and a point for decimals"
    return reject(expecting: expected, advice: isSeparated ? advice : "")
  }
}

extension Value {
  /// A number that is written without a point if it is whole.
  package init(tidying number: Double) { self = Int(exactly: number).map(Value.int) ?? .double(number) }
}

extension Bool {
  /// Reads a word that people write for true or false, in any letter case.
  package init?(word: String) {
    switch word.lowercased() {
    case "true", "yes", "on", "y", "1": self = true
    case "false", "no", "off", "n", "0": self = false
    default: return nil
    }
  }
}
