/// Rows from a source of any size, of which only those that were lately in view are held.
///
/// A `Table` or a `List` of them sends a ``PagedAction`` as it scrolls, which the feature gives to
/// ``Model/load(_:in:_:pageSize:count:file:line:rows:)``. Only which row is selected is saved.
public struct Paged<Row: Codable & Equatable & Identifiable & Sendable>: Codable, Equatable, Sendable {
  private enum CodingKeys: String, CodingKey {
    case selection, selectedID, count, chunks, isLoading, error, revision
  }

  private struct Chunk: Codable, Equatable {
    let start: Int
    let rows: [Row]

    var range: Range<Int> { start..<start + rows.count }
  }

  /// The rows of a range, or fewer at the end of the source.
  struct Batch: Sendable {
    let rows: [Row]
    /// How many the source has, if it says.
    let total: Int?
  }

  /// How many pages are held, besides those of one answer.
  private static var keptPages: Int { 20 }

  /// The index of the selected row.
  public var selection: Int? {
    didSet { if selection != oldValue { selectedID = selected.map(Self.name) } }
  }
  /// How many rows there are. Until a source with no count has ended, it is one more than have come.
  @Transient public private(set) var count = 0
  /// Whether any rows are awaited.
  @Transient public private(set) var isLoading = false
  /// Why the last rows did not come.
  @Transient public private(set) var error: FacetError?

  /// Goes up with each ``reload(fromTop:)``, which has views ask for their rows again.
  @Transient package private(set) var revision = 0
  /// The latest last.
  @Transient private var chunks: [Chunk] = []

  /// The row that was chosen. If the source has moved it, it may come in any later answer.
  private var selectedID: String?
  private var awaited: [(ticket: LoadTicket, range: Range<Int>)] = []
  /// Whether rows have come since the last reload. Until then, the old ones are shown.
  @Transient private var isCurrent = false
  /// Whether `count` is that of the whole source.
  @Transient private(set) var isCounted = false
  /// How many loads have been started since the last reload.
  @Transient var loadCount = 0

  /// Creates one with no rows yet. Its view asks for the first.
  public init() {}

  /// Creates one that holds all of its rows, for tests and samples.
  public init(_ rows: [Row]) {
    (count, chunks, isCurrent, isCounted) = (rows.count, [Chunk(start: 0, rows: rows)], true, true)
    selection = rows.indices.first
  }

  /// The row at an index, if it is held.
  public subscript(index: Int) -> Row? {
    chunks.last { $0.range.contains(index) }.map { $0.rows[index - $0.start] }
  }

  /// The selected row, once it has come.
  public var selected: Row? { selection.flatMap { self[$0] } }

  /// Has the rows in view fetched again, as after a change to the source, the filter or the order.
  ///
  /// The old rows stay until the new ones come. The selection then follows its row, or with `fromTop` is the first.
  public mutating func reload(fromTop: Bool = false) {
    selectedID = selected.map(Self.name) ?? selectedID
    (awaited, isLoading, error, isCurrent, isCounted, loadCount) = ([], false, nil, false, false, 0)
    revision &+= 1
    if fromTop { (selection, selectedID) = (nil, nil) }
  }

  /// Compares all that a view or a client can see.
  public static func == (left: Self, right: Self) -> Bool {
    (left.selection, left.count, left.isLoading, left.error, left.revision)
      == (right.selection, right.count, right.isLoading, right.error, right.revision)
      && left.chunks == right.chunks
  }

  /// Where the first held row that passes a test is.
  package func index(where isMatch: (Row) -> Bool) -> Int? {
    for chunk in chunks {
      if let offset = chunk.rows.firstIndex(where: isMatch) { return chunk.start + offset }
    }
    return nil
  }

  /// The whole pages to fetch so that some rows, and a few around them, are held or awaited.
  func missingRows(around rows: Range<Int>, pageSize: Int) -> Range<Int>? {
    let margin = pageSize / 4
    let end = isCounted ? min(rows.upperBound + margin, count) : rows.upperBound + margin
    let first = max(rows.lowerBound - margin, 0) / pageSize * pageSize
    let missing = stride(from: first, to: end, by: pageSize).filter { start in
      !(isCurrent && self[start] != nil) && !awaited.contains { $0.range.contains(start) }
    }
    return missing.first.flatMap { first in missing.last.map { first..<$0 + pageSize } }
  }

  mutating func receive(
    _ news: LoadNews<Batch>, of range: Range<Int>, pageSize: Int, revision: Int, from ticket: LoadTicket
  ) -> Bool {
    if case .began = news {
      guard revision == self.revision else { return false }
      awaited.append((ticket, range))
      isLoading = true
      return true
    }
    guard let position = awaited.firstIndex(where: { $0.ticket === ticket }) else { return false }
    awaited.remove(at: position)
    isLoading = !awaited.isEmpty
    if case .arrived(let batch) = news { take(batch, of: range, pageSize: pageSize) }
    if case .failed(let failure) = news { error = failure }
    return true
  }

  private mutating func take(_ batch: Batch, of range: Range<Int>, pageSize: Int) {
    if !exchange(&isCurrent, with: true) { (chunks, count) = ([], 0) }
    let pages = stride(from: 0, to: batch.rows.count, by: pageSize).map { offset in
      Chunk(start: range.lowerBound + offset, rows: Array(batch.rows.dropFirst(offset).prefix(pageSize)))
    }
    let older = chunks.filter { !range.contains($0.start) }
    let selectedPage = older.dropLast(Self.keptPages).filter { $0.range.contains(selection ?? -1) }
    chunks = selectedPage + older.suffix(Self.keptPages) + pages
    recount(after: batch, of: range)
    error = nil
    followSelectedRow()
  }

  private mutating func followSelectedRow() {
    let followed = selectedID
    let moved = followed.flatMap { id in selected.map(Self.name) == id ? nil : index { Self.name($0) == id } }
    selection = count > 0 ? min(max(moved ?? selection ?? 0, 0), count - 1) : nil
    selectedID = followed ?? selected.map(Self.name)
  }

  private static func name(_ row: Row) -> String { "\(row.id)" }

  private mutating func recount(after batch: Batch, of range: Range<Int>) {
    let end = range.lowerBound + batch.rows.count
    if let total = batch.total { (count, isCounted) = (total, true) }
    if batch.rows.count == range.count {
      count = max(count, isCounted ? end : end + 1)
    } else if !batch.rows.isEmpty || end == 0 || self[end - 1] != nil {
      (count, isCounted) = (end, true)
    } else {
      // The source ends somewhere before these rows.
      count = max(min(count, end), isCounted ? 0 : 1)
    }
  }
}
