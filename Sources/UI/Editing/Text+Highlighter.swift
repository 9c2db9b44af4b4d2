extension Text {
  /// Styles the parts of a text, a line at a time. In a long document it is asked only about the lines in view.
  ///
  ///     static let comments = Text.Highlighter { line, _ in
  ///       line.firstIndex(of: "#").map { [Text.Highlighter.Span($0..<line.endIndex, color: .muted)] } ?? []
  ///     }
  ///
  /// One that is kept, as this one is, is not asked again about a line that has not changed.
  public final class Highlighter: Sendable {
    /// A part of a line, and its style.
    public struct Span: Sendable {
      fileprivate let range: Range<String.Index>
      fileprivate let style: Value.Object

      /// Creates a span. Where two overlap, the one that starts first wins.
      public init(
        _ range: Range<String.Index>, color: Color? = nil, background: Color? = nil, isBold: Bool = false,
        isItalic: Bool = false, isUnderlined: Bool = false
      ) {
        self.range = range
        style = Value.Object(present: [
          "color": color?.value, "background": background?.value, "bold": .flag(isBold),
          "italic": .flag(isItalic), "underline": .flag(isUnderlined),
        ])
      }
    }

    private let spans: @Sendable (String, Int) -> [Span]

    /// Creates one from a function of a line, without its line break, and of its number, counted from 1.
    public init(_ spans: @escaping @Sendable (_ line: String, _ number: Int) -> [Span]) { self.spans = spans }

    /// The styled parts of a line, in order and apart.
    private func runs(in line: String, number: Int) -> [(bytes: Range<Int>, style: Value.Object)] {
      var end = 0
      return spans(line, number).sorted { $0.range.lowerBound < $1.range.lowerBound }.compactMap { span in
        let bytes = Selection(span.range, in: line).range
        let (lower, upper) = (
          max(end, line.scalarStart(at: bytes.lowerBound)), line.scalarStart(at: bytes.upperBound)
        )
        guard lower < upper else { return nil }
        end = upper
        return (lower..<upper, span.style)
      }
    }

    /// A line as styled text.
    package func text(of line: String, number: Int) -> Text {
      var (spans, end) = ([Text.Span](), 0)
      for (bytes, style) in runs(in: line, number: number) {
        if bytes.lowerBound > end {
          spans.append(Text.Span(text: String(line[bytes: end..<bytes.lowerBound])))
        }
        spans.append(Text.Span(text: String(line[bytes: bytes]), style: style))
        end = bytes.upperBound
      }
      if end < line.utf8.count || spans.isEmpty {
        spans.append(Text.Span(text: String(line[bytes: end..<line.utf8.count])))
      }
      return Text(spans: spans)
    }

    /// The `highlights` prop for a whole text.
    func highlights(in text: String) -> Value? {
      var highlights: [Value] = []
      for (index, line) in text.split(
        omittingEmptySubsequences: false, whereSeparator: { $0 == "\n" || $0 == "\r\n" }
      ).enumerated() {
        let start = text.byteOffset(of: line.startIndex)
        for var (bytes, props) in runs(in: String(line), number: index + 1) {
          bytes = (start + bytes.lowerBound)..<(start + bytes.upperBound)
          (props["start"], props["end"]) = (.int(bytes.lowerBound), .int(bytes.upperBound))
          highlights.append(.object(props))
        }
      }
      return highlights.isEmpty ? nil : .array(highlights)
    }
  }
}
