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

  /// As in `fullName`.
  mutating func member(_ source: String) -> String {
    let name = Self.capitalized(source)
    let capitals = name.prefix(while: \.isUppercase).count
    // The last capital of `URLPath` begins the next word.
    let lowered =
      capitals > 1 && name.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    return Self.escaped(claim(name.prefix(lowered).lowercased() + name.dropFirst(lowered)))
  }

  /// As in `FullName`.
  mutating func type(_ source: String) -> String { claim(Self.capitalized(source)) }

  /// As in `FULL_NAME`.
  mutating func constant(_ source: String) -> String {
    let name = Self.capitalized(source)
    let letters = zip(" " + name, name).map {
      ($0.isLowercase && !$1.isLowercase ? "_" : "") + $1.uppercased()
    }
    return claim(letters.joined())
  }

  static func isIdentifier(_ name: String) -> Bool {
    name.first?.isLetter == true
      && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
  }

  static func escaped(_ name: String) -> String { keywords.contains(name) ? "`\(name)`" : name }

  /// The words of `source`, joined. One that would start with a digit, as `_0` would, starts with `Value`.
  static func capitalized(_ source: String) -> String {
    let words = source.unicodeScalars.split { scalar in
      let letters: [Unicode.GeneralCategory] = [.uppercaseLetter, .lowercaseLetter, .otherLetter]
      return !("0"..."9").contains(scalar)
        && !(letters.contains(scalar.properties.generalCategory) && scalar.value <= 0xFFFF)
    }
    let name = words.map { String($0.prefix(1)).uppercased() + String($0.dropFirst()) }.joined()
    return name.first?.isLetter == true ? name : "Value" + name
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
