import FacetKernel

/// Hands out Kotlin names for one scope: legal whatever they were made from, and no two alike.
struct Names {
  private static let keywords: Set<String> = [
    "as", "break", "class", "continue", "do", "else", "false", "for", "fun", "if", "in", "interface", "is",
    "null",
    "object", "package", "return", "super", "this", "throw", "true", "try", "typealias", "typeof", "val",
    "var",
    "when", "while",
  ]

  /// In lower case, since classes become files, and some file systems ignore case.
  private var taken: Set<String>
  private var suffix: String

  /// Creates a scope in which a name that is `reserved`, or already given, gets `suffix` or a number.
  init(reserved: [String] = [], suffix: String = "") {
    taken = Set(reserved.map { $0.lowercased() })
    self.suffix = suffix
  }

  /// A scope inside this one, whose names hide none of these.
  func nested(suffix: String) -> Names {
    var scope = self
    scope.suffix = suffix
    return scope
  }

  /// As in `fullName`, `lastId` and `urlPath`.
  mutating func member(_ source: String) -> String {
    let name = Self.capitalized(source)
    return Self.escaped(claim(name.prefix(1).lowercased() + name.dropFirst()))
  }

  /// As in `FullName`.
  mutating func type(_ source: String) -> String { claim(Self.capitalized(source)) }

  /// As in `FULL_NAME`.
  mutating func constant(_ source: String) -> String {
    claim(Self.words(in: source).map { $0.uppercased() }.joined(separator: "_"))
  }

  static func isIdentifier(_ name: String) -> Bool {
    name.first?.isLetter == true
      && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
  }

  static func escaped(_ name: String) -> String { keywords.contains(name) ? "`\(name)`" : name }

  /// The words of `source`, joined. An acronym is a word like any other.
  static func capitalized(_ source: String) -> String {
    words(in: source).map { $0.prefix(1).uppercased() + $0.dropFirst().lowercased() }.joined()
  }

  /// A name that would start with a digit, as `_0` would, starts with `value`.
  static func words(in source: String) -> [String] {
    let runs = source.unicodeScalars.split { scalar in
      let letters: [Unicode.GeneralCategory] = [.uppercaseLetter, .lowercaseLetter, .otherLetter]
      return !("0"..."9").contains(scalar)
        && !(letters.contains(scalar.properties.generalCategory) && scalar.value <= 0xFFFF)
    }
    var words: [String] = []
    for run in runs.map({ Array(String($0)) }) {
      for (index, letter) in run.enumerated() {
        // The last capital of `URLPath` begins a word, but not that of `IDs`.
        let rest = run[(index + 1)...].prefix(while: \.isLowercase)
        if index == 0 || letter.isUppercase && (!run[index - 1].isUppercase || !rest.isEmpty && rest != ["s"])
        {
          words.append("")
        }
        words[words.count - 1].append(letter)
      }
    }
    return words.first?.first?.isLetter == true ? words : ["value"] + words
  }

  private mutating func claim(_ wanted: String) -> String {
    var (name, number) = (wanted, suffix.isEmpty ? 2 : 1)
    while !taken.insert(name.lowercased()).inserted {
      name = wanted + suffix + (number > 1 ? "\(number)" : "")
      number += 1
    }
    return name
  }
}
