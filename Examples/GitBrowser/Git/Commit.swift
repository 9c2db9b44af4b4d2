import FacetUI

/// One entry of the log.
public struct Commit: Codable, Equatable, Identifiable, Sendable {
  /// A line for each field, none of which can hold a line feed.
  static let format = "%H%n%as%n%an%n%s"

  /// Its full hash.
  public let id: String
  /// The day on which it was written.
  public let date: String
  /// Who wrote it.
  public let author: String
  /// The first line of its message.
  public let subject: String

  /// The start of its hash.
  public var shortID: String { String(id.prefix(7)) }

  /// Reads the output of ``Repository/log(from:containing:limit:)``.
  public static func list(from lines: [String]) -> [Commit] {
    stride(from: 0, to: lines.count - 3, by: 4).map {
      Commit(id: lines[$0], date: lines[$0 + 1], author: lines[$0 + 2], subject: lines[$0 + 3])
    }
  }
}
