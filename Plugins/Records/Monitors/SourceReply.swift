/// What one poll of a source gave.
public struct SourceReply: Sendable {
  /// Bytes in the format of the settings.
  public var body: [UInt8]
  /// More documents, whose records follow those of `body`.
  public var laterPages: [[UInt8]] = []
  /// Whether the source answered that it has nothing, so that `body` is not to be read.
  public var hasNoContent = false
  /// What the user should know about a good reply.
  public var warning: String?
  /// By name, the parts of the source that are not to be asked for a while.
  public var pauses: [String: Poll.Pause] = [:]
  /// Why it counts as a failure, if it does.
  public var failure: String?
  /// Whether the source was ended, perhaps inside a line.
  public var isCutShort = false
  /// In place of `body`, a record for each thing that was checked, with `name`, `ok`, `latency` and `error`.
  public var checks: [Value]?
  /// In place of `body`, a table that the source has divided itself.
  var sheet: Sheet?

  /// Creates a reply. The body of a failure is shown until there has been a success.
  public init(body: [UInt8] = [], failure: String? = nil) {
    self.body = body
    self.failure = failure
  }

  /// Creates the reply of a database. Each row has a value for each column, and a column with no type is given one.
  public init(columns: [(title: String, type: ColumnType?)], rows: [[Value]]) {
    self.init()
    var sheet = Sheet(titles: columns.map(\.title))
    for (index, column) in columns.enumerated() {
      sheet.columns.append(Cells(values: rows.lazy.map { index < $0.count ? $0[index] : .null }))
      sheet.types[index] = column.type
    }
    self.sheet = sheet
  }

  /// Creates the reply of a program that has ended, for which `okStatuses` are successes.
  public init(_ output: Program.Output, okStatuses: [Int] = [0]) {
    self.init(body: output.stdout)
    guard output.failure != nil || !okStatuses.contains(output.status) else { return }
    let complaint = output.lastComplaint.map { ": \($0)" } ?? ""
    failure = (output.failure?.message ?? "exit status \(output.status)") + complaint
    isCutShort = output.failure != nil
  }

  /// The body, less a last line that may be unfinished: the part of a number is another number.
  var wholeLines: [UInt8] {
    isCutShort ? Array(body[..<(body.lastIndex(of: UInt8(ascii: "\n")) ?? 0)]) : body
  }

  func readsAlike(_ other: SourceReply) -> Bool {
    guard [self, other].allSatisfy({ $0.failure == nil && $0.checks == nil }),
      hasNoContent == other.hasNoContent,
      sheet?.titles == other.sheet?.titles, sheet?.types == other.sheet?.types
    else { return false }
    return ([body] + laterPages).elementsEqual([other.body] + other.laterPages) {
      $0.count == $1.count && $0.has($1, at: 0)
    }
      && (sheet?.columns ?? []).elementsEqual(other.sheet?.columns ?? []) {
        $0.ends == $1.ends && $0.kinds == $1.kinds && $0.bytes.has($1.bytes, at: 0)
      }
  }
}

extension Program.Output {
  /// The last line of its stderr that says anything.
  public var lastComplaint: String? { Excerpt.lastLine(of: stderr) }
}
