/// Turns the names in a manifest into Swift identifiers.
package enum SwiftName {
  /// Identifiers that cannot be members even in backticks, or that synthesized code relies on.
  package static let unusableMembers: Set = [
    "self", "init", "rawValue", "hashValue", "stringValue", "intValue", "allCases",
  ]

  /// Type names that cannot be nested, or that would hide one which the generated code uses.
  package static let unusableTypes: Set = [
    "Any", "AnyObject", "Bool", "CaseIterable", "Codable", "CodingKey", "CodingKeys", "Double", "Duration",
    "Equatable", "FacetKernel", "Hashable", "Int", "Protocol", "Self", "Sendable", "String", "Type",
  ]

  private static let keywords = Set(
    """
    Any Self as associatedtype await break case catch class continue default defer deinit do else enum extension \
    fallthrough false fileprivate for func guard if import in init inout internal is let nil operator \
    precedencegroup private protocol public repeat rethrows return self static struct subscript super switch \
    throw throws true try typealias var where while
    """.split(separator: " "))

  /// `forecast_url` becomes `forecastUrl`, and `24h` becomes `_24h`.
  package static func member(_ name: String) -> String {
    let words = words(in: name)
    guard let first = words.first else { return "value" }
    let head =
      first.contains(where: \.isLowercase)
      ? first.prefix(1).lowercased() + first.dropFirst() : first.lowercased()
    return (head.first?.isNumber == true ? "_" : "") + head + words.dropFirst().map(capitalized).joined()
  }

  package static func type(_ name: String) -> String { words(in: name).map(capitalized).joined() }

  /// The type of one element: `Place` for `Places`, and `HistoryItem` for `History`.
  package static func element(of type: String) -> String {
    if type.hasSuffix("ies"), type.count > 4 { return type.dropLast(3) + "y" }
    if ["sses", "xes", "shes", "tches"].contains(where: type.hasSuffix) { return String(type.dropLast(2)) }
    let isPlural =
      type.count > 2 && type.hasSuffix("s") && !["ss", "us", "is"].contains(where: type.hasSuffix)
    return isPlural ? String(type.dropLast()) : type + "Item"
  }

  package static func escaped(_ name: String) -> String { keywords.contains(name[...]) ? "`\(name)`" : name }

  /// The name, with `suffix` added until it is not among `taken`, which it then joins.
  package static func unique(_ name: String, among taken: inout Set<String>, suffix: String = "_") -> String {
    var name = name
    while !taken.insert(name).inserted { name += suffix }
    return escaped(name)
  }

  private static func words(in name: String) -> [Substring] {
    name.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
  }

  private static func capitalized(_ word: Substring) -> String {
    word.prefix(1).uppercased() + word.dropFirst()
  }
}

extension String {
  /// A literal that is this text and nothing else, whatever the text holds.
  package var swiftLiteral: String {
    "\"" + unicodeScalars.map { $0 == "'" ? "'" : $0.escaped(asASCII: $0.value < 0xA0) }.joined() + "\""
  }
}
