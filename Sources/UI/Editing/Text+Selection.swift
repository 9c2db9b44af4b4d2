extension Text {
  /// Where the cursor is in a text, and what is selected. Both ends are offsets in the text's UTF-8.
  ///
  ///     TextEditor(text: text).selection(send.binding(state.selection, Action.selected))
  public struct Selection: Codable, Hashable, Sendable {
    /// The end that stays while the selection is extended.
    public var anchor: Int
    /// The end that moves.
    public var cursor: Int

    /// Creates a selection, or with no `anchor` a cursor alone.
    public init(anchor: Int? = nil, cursor: Int = 0) {
      self.anchor = anchor ?? cursor
      self.cursor = cursor
    }

    /// Selects part of a text, with the cursor at its end.
    public init(_ range: Range<String.Index>, in text: String) {
      self.init(anchor: text.byteOffset(of: range.lowerBound), cursor: text.byteOffset(of: range.upperBound))
    }

    /// The selected offsets, whichever way they were selected.
    public var range: Range<Int> { min(anchor, cursor)..<max(anchor, cursor) }

    /// The selected part of a text, or as much of it as the text has.
    public func range(in text: String) -> Range<String.Index> {
      func index(_ offset: Int) -> String.Index {
        text.utf8.index(text.startIndex, offsetBy: text.scalarStart(at: offset))
      }
      return index(range.lowerBound)..<index(range.upperBound)
    }

    package var value: Value { ["anchor": .int(anchor), "cursor": .int(cursor)] }
  }
}
