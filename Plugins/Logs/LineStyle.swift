import FacetRecords
import FacetUI

/// What the settings `colors` and `columns` make of a line.
struct LineStyle: Sendable {
  typealias Column = (title: String, path: ValuePath)

  /// How far down the first record is looked for.
  private static let searchDepth = 100

  /// What is wrong, by setting.
  private(set) var mistakes: [String: String] = [:]
  private var colors = ColorRules()
  private var declared: [Column] = []

  init(_ settings: Logs.Settings) {
    do { colors = try ColorRules(settings.colors) } catch { mistakes["colors"] = error.message }
    for (title, path) in settings.columns?.object ?? [:] {
      do { declared.append((title, try Self.path(path.string ?? ""))) } catch {
        mistakes["columns"] = error.message
      }
    }
    if settings.columns != nil, settings.format != .jsonl {
      mistakes["columns"] = "'columns' needs 'format: jsonl'"
    }
    do { _ = try [UInt8]().decodedText(encoding: settings.encoding) } catch {
      mistakes["encoding"] = error.message
    }
    if settings.reconnect, settings.run == nil {
      mistakes["reconnect"] = "'reconnect' needs 'run'; for a file, use 'follow'"
    }
  }

  /// The declared ones, or else the fields of the first record.
  func columns(of lines: LineBuffer) -> [Column] {
    guard declared.isEmpty else { return declared }
    let first = lines.prefix(Self.searchDepth).lazy.compactMap {
      Self.record(String(decoding: $0, as: UTF8.self))
    }.first
    return (first?.object ?? [:]).map { ($0.key, ValuePath(member: $0.key)) }
  }

  /// A line that is no record, such as a stack trace, stands whole in the last column.
  func cells(of line: String, in columns: [Column]) -> [Text] {
    let cells =
      Self.record(line).map { self.cells(of: $0, in: columns) }
      ?? columns.dropLast().map { _ in Text("") } + [Text(ansi: line)]
    guard let color = color(of: cells.map(\.plainText).joined(separator: " ")) else { return cells }
    return cells.map { $0.color(color) }
  }

  /// Unless the columns are declared, the fields that have none follow the last cell, with their names.
  private func cells(of record: Value, in columns: [Column]) -> [Text] {
    var cells = columns.map { Text(ansi: $0.path.value(in: record).cellText) }
    guard declared.isEmpty, var last = cells.popLast() else { return cells }
    for (name, value) in record.object ?? [:] where !columns.contains(where: { $0.title == name }) {
      last =
        last + Text(last.plainText.isEmpty ? "\(name)=" : "  \(name)=").color(.muted)
        + Text(ansi: value.cellText)
    }
    return cells + [last]
  }

  func colored(_ line: Text) -> Text {
    colors.isEmpty ? line : color(of: line.plainText).map(line.color) ?? line
  }

  static func record(_ line: String) -> Value? {
    (try? Value(json: line)).flatMap { $0.object == nil ? nil : $0 }
  }

  private func color(of text: String) -> Color? { try? colors.color(of: text) }

  private static func path(_ text: String) throws(FacetError) -> ValuePath {
    try text.first == "." ? ValuePath(text) : ValuePath(member: text)
  }
}

extension Logs.Settings: CheckedSettings {
  var mistakes: [String: String] { LineStyle(self).mistakes.merging(serviceMistakes) { $1 } }
}
