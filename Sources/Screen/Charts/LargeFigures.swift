/// A reading whose leading number is three rows high. What follows the number stands on its baseline.
struct LargeFigures {
  static var height: Int { 3 }

  private static let glyphs: [Character: [String]] = [
    "0": ["┏━┓", "┃ ┃", "┗━┛"], "1": ["╺┓ ", " ┃ ", "╺┻╸"], "2": ["╺━┓", "┏━┛", "┗━╸"],
    "3": ["╺━┓", " ━┫", "╺━┛"], "4": ["╻ ╻", "┗━┫", "  ╹"], "5": ["┏━╸", "┗━┓", "╺━┛"],
    "6": ["┏━╸", "┣━┓", "┗━┛"], "7": ["╺━┓", "  ┃", "  ╹"], "8": ["┏━┓", "┣━┫", "┗━┛"],
    "9": ["┏━┓", "┗━┫", "╺━┛"], "-": ["  ", "━━", "  "], "+": ["   ", "╺╋╸", "   "],
    ".": [" ", " ", "."], ",": [" ", " ", ","], ":": [" ", ":", " "],
  ]

  let rows: [String]

  init(_ text: String) {
    let number = text.prefix { Self.glyphs[$0] != nil }
    let glyphs = number.compactMap { Self.glyphs[$0] }
    rows = (0..<Self.height).map { row in
      glyphs.map { $0[row] }.joined() + (row == Self.height - 1 ? text[number.endIndex...] : "")
    }
  }

  var width: Int { rows.last?.cellWidth ?? 0 }
}
