import FacetValues

extension Value {
  /// A list or a mapping of about this many bytes gets a line for each of its parts.
  private static let lineLength = 100

  /// A list or a mapping as the lines of a YAML block, which ``YAMLDocument`` reads back as the same value.
  package func yamlLines(indent: Int = 0) -> [String] {
    let margin = String(repeating: " ", count: indent)
    let text = EventEmitter.emit { write(to: $0, column: indent, isFlow: false) }
    return text.utf8.split(separator: UInt8(ascii: "\n")).map {
      margin + String(decoding: $0, as: UTF8.self).unescapingEmoji
    }
  }

  private func write(to emitter: EventEmitter, column: Int, isFlow: Bool) {
    switch self {
    case .array(let elements):
      // Numbers alone stay on one line, however many they are.
      emitter.sequence(isFlow: isFlow || elements.allSatisfy { $0.double != nil }) {
        for element in elements {
          // As in `- press: enter`.
          let isShort = element.object?.count != 1 && element.fits(from: column)
          element.write(to: emitter, column: column + 2, isFlow: isFlow || isShort)
        }
      }
    case .object(let members):
      emitter.mapping(isFlow: isFlow) {
        for (key, value) in members {
          emitter.scalar(key, isQuoted: key.needsDoubleQuotes)
          value.write(
            to: emitter, column: column + 2, isFlow: isFlow || value.fits(from: column + key.utf8.count))
        }
      }
    case .string(let text): emitter.scalar(text, isQuoted: text.needsDoubleQuotes)
    case .double(let number) where !number.isFinite:
      emitter.scalar(number.isNaN ? ".nan" : number < 0 ? "-.inf" : ".inf")
    default: emitter.scalar(json)
    }
  }

  private func fits(from column: Int) -> Bool { column + json.utf8.count < Self.lineLength }
}

extension String {
  /// libyaml knows no schema, so it would write the text `true` bare; and it would spread a line break over lines.
  fileprivate var needsDoubleQuotes: Bool {
    CoreSchema.resolve(self).string == nil || Bool(word: self) != nil || self == "<<"
      || unicodeScalars.contains { "\n\u{85}\u{2028}\u{2029}".unicodeScalars.contains($0) }
      || hasEscapeLikeText
  }

  private var hasEscapeLikeText: Bool {
    zip(utf8, utf8.dropFirst()).contains { $0 == (UInt8(ascii: "\\"), UInt8(ascii: "U")) }
  }

  /// libyaml 0.2.5 escapes every character past U+FFFF, and has no option against it. Text that only looks like
  /// such an escape has been put in double quotes, where its backslash is doubled.
  fileprivate var unescapingEmoji: String {
    guard hasEscapeLikeText else { return self }
    return replacing(/\\(?:\\|U([0-9A-F]{8}))/.matchingSemantics(.unicodeScalar)) { match in
      match.1.flatMap { UInt32($0, radix: 16) }.flatMap(Unicode.Scalar.init).map(String.init)
        ?? String(match.0)
    }
  }
}
