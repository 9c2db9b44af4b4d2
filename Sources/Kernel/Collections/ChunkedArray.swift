/// A long list that stays cheap to change while older copies of it are alive, as they are in a store.
///
/// Changing a shared `Array` copies all of it; this copies one chunk of 1,024 elements and the table of chunks.
/// Appending, removing from either end and replacing an element are quick. Other edits rebuild what follows them.
///
/// In state it travels as `{count}` and is not saved: after a restart it is empty.
public struct ChunkedArray<Element> {
  @inlinable static var chunkSize: Int { 1_024 }

  /// All but the last are full.
  @usableFromInline var chunks: [[Element]] = []
  /// How many elements at the start of the first chunk have been removed.
  @usableFromInline var dropped = 0

  /// Creates an empty list, which allocates nothing.
  public init() {}
}

extension ChunkedArray: RandomAccessCollection, MutableCollection {
  /// Always 0, even after elements have been removed from the front.
  @inlinable public var startIndex: Int { 0 }

  /// The position after the last element.
  @inlinable public var endIndex: Int {
    chunks.last.map { (chunks.count - 1) * Self.chunkSize + $0.count - dropped } ?? 0
  }

  /// The number of elements, in constant time.
  @inlinable public var count: Int { endIndex }

  /// The element at a position. Setting it copies at most its own chunk and the table of chunks.
  @inlinable public subscript(position: Int) -> Element {
    get {
      let (chunk, offset) = locate(position)
      return chunks[chunk][offset]
    }
    set {
      let (chunk, offset) = locate(position)
      chunks[chunk][offset] = newValue
    }
  }

  @inlinable func locate(_ position: Int) -> (Int, Int) {
    precondition(position >= 0, "Index out of range")
    return (position + dropped).quotientAndRemainder(dividingBy: Self.chunkSize)
  }
}

extension ChunkedArray: RangeReplaceableCollection, ExpressibleByArrayLiteral {
  /// Creates a list of the given elements.
  public init(arrayLiteral elements: Element...) { self.init(elements) }

  /// Adds an element at the end.
  @inlinable public mutating func append(_ element: Element) {
    if chunks.last?.count ?? Self.chunkSize == Self.chunkSize { chunks.append([]) }
    chunks[chunks.count - 1].append(element)
  }

  /// Replaces a range of elements with others.
  public mutating func replaceSubrange(_ range: Range<Int>, with elements: some Collection<Element>) {
    precondition(range.lowerBound >= 0 && range.upperBound <= count, "Range out of bounds")
    if range.lowerBound == 0, elements.isEmpty, range.upperBound < count {
      let (chunk, offset) = locate(range.upperBound)
      chunks.removeFirst(chunk)
      dropped = offset
      return
    }
    let rest = Array(self[range.upperBound...])
    truncate(to: range.lowerBound)
    for element in elements { append(element) }
    for element in rest { append(element) }
  }

  private mutating func truncate(to length: Int) {
    guard length > 0 else {
      self = ChunkedArray()
      return
    }
    let (chunk, offset) = locate(length - 1)
    chunks.removeSubrange((chunk + 1)...)
    chunks[chunk].removeSubrange((offset + 1)...)
  }
}

extension ChunkedArray: Equatable where Element: Equatable {
  /// Compares the elements, skipping chunks that the two share.
  public static func == (left: Self, right: Self) -> Bool {
    if left.dropped == right.dropped, left.chunks.sharesStorage(with: right.chunks) { return true }
    guard left.count == right.count else { return false }
    guard left.dropped == right.dropped else { return left.elementsEqual(right) }
    return zip(left.chunks, right.chunks).enumerated().allSatisfy { position, pair in
      pair.0.sharesStorage(with: pair.1)
        || pair.0.dropFirst(position == 0 ? left.dropped : 0)
          == pair.1.dropFirst(position == 0 ? left.dropped : 0)
    }
  }
}

extension ChunkedArray: Sendable where Element: Sendable {}

extension ChunkedArray: Codable, Unsaved {
  private struct Summary: Codable {
    let count: Int
  }

  /// Creates an empty list, as the elements do not travel.
  public init(from decoder: any Decoder) throws { _ = try Summary(from: decoder) }

  /// Writes only the count.
  public func encode(to encoder: any Encoder) throws { try Summary(count: count).encode(to: encoder) }
}
