import FacetKernel

extension Schema.TypeName {
  /// The name as one word, without modules: `ItemListLoadable` for `Loadable<Swift.Array<Shop.Item>>`.
  var flattened: String { map { Self.flatten($0[...]) }.joined() }

  private static func flatten(_ part: Substring) -> String {
    let base = part.prefix { $0 != "<" }
    let arguments = split(part.dropFirst(base.count + 1).dropLast(), at: ",").map { argument in
      split(argument, at: ".").dropFirst().map(flatten).joined()
    }
    let name = ["Array": "List", "Dictionary": "Map", "Optional": "OrNull"][base] ?? String(base)
    // `Screen` and `ScreenStack` make `ScreenStack`.
    let (before, own) = (arguments.flatMap(Names.words), Names.words(in: name))
    return (before + own.dropFirst(before.last == own.first ? 1 : 0)).map(Names.capitalized).joined()
  }

  /// Splits where a separator lies outside brackets.
  private static func split(_ text: Substring, at separator: Character) -> [Substring] {
    var depth = 0
    return text.split { character in
      if character == "<" { depth += 1 } else if character == ">" { depth -= 1 }
      return depth == 0 && character == separator
    }
  }
}
