/// The settings that `command`, `http` and `sql` share. `settings.yaml` and `formats.yaml` declare them.
public struct MonitorOptions: Decodable, Equatable, Sendable {
  /// How the bytes of an answer are read.
  public enum Format: String, Decodable, Sendable { case text, json, jsonl, csv, tsv }

  /// How it is drawn.
  public enum Show: String, Decodable, Sendable {
    case text, table, gauge, sparkline, status, bars, chart, stat, record

    var drawsReadings: Bool { keepsHistory || self == .gauge || self == .bars }
    var keepsHistory: Bool { self == .sparkline || self == .chart || self == .stat }
  }

  struct Alert: Decodable, Equatable {
    var after = 1
    var run: Program.Command?
    var recovered: Program.Command?
  }

  /// The setting `every`.
  public var every: Duration?
  /// The setting `format`.
  public var format = Format.text
  /// The setting `show`.
  public var show = Show.text
  /// The setting `key`: a name, or a list of them.
  public var key: Value?
  /// Where an alert's command runs.
  public var directory: String?
  /// Whether the source is told the size of the pane.
  public var paneSize = false

  /// The settings that say what is asked and what is taken from it, and not only how that is shown.
  var origin: Value?

  var header = Sheet.Header.found
  private var headerMistake: String?
  var separator: String?
  var decimal: DecimalMark?
  var dates: DateOrder?
  var encoding: String?
  var time: String?
  var points: String?
  var rows: String?
  var columns: Value?
  var label: String?
  var value: String?
  var min: Double?
  var max: Double?
  var unit: String?
  var decimals: Int?
  var window: Duration?
  var wrap = true
  var warn: Value?
  var critical: Value?
  var colors: Value?
  var alert: Alert?

  private enum CodingKeys: String, CodingKey {
    case every, format, show, key, header, rows, columns, label, value, min, max, unit, decimals, window, wrap
    case warn, critical, colors, alert, separator, decimal, dates, encoding, time, points
  }

  /// Whether a setting names a part of the answer, which must then be read as records.
  var namesFields: Bool { rows != nil || !sources.isEmpty }

  /// Whether an answer is a list, which a next page would make longer, and not one record or one value.
  public func readsList(in body: [UInt8]) -> Bool {
    guard format == .json else { return true }
    guard let path = try? ValuePath(rows ?? "."), let root = try? Value(json: body) else { return false }
    return path.value(in: root).array != nil
  }

  /// Whether an answer is shown as it is.
  public var showsPlainText: Bool { show == .text && format == .text && !namesFields }

  var hasOwnTimes: Bool { time != nil || points != nil }
  var thresholds: Thresholds { Thresholds(warn: warn, critical: critical) }
  var numberStyle: NumberStyle { NumberStyle(unit: unit, decimals: decimals) }
  var scale: ScaleEnds { ScaleEnds(min: min, max: max) }
}

extension MonitorOptions {
  private static let looks = [
    "every", "timeout", "window", "min", "max", "decimals", "wrap", "warn", "critical", "colors", "alert",
  ]

  /// Takes them from a plugin's generated `Settings`, which must declare all those of `settings.yaml`.
  public init(of settings: some Encodable) {
    do {
      var all = try Value(encoding: settings).object ?? [:]
      all["format"] = all["format"] ?? "text"
      // It is the one that a manifest cannot check.
      let header = exchange(&all["header"], with: true) ?? true
      self = try Value.object(all).decoded()
      do { self.header = try header.decoded() } catch {
        headerMistake = "'header' must be true, false or the number of a line"
      }
      for name in Self.looks { all[name] = nil }
      origin = .object(all)
    } catch {
      preconditionFailure("a manifest declares a shared setting otherwise than settings.yaml: \(error)")
    }
  }

  /// Why the settings cannot work, by the name of each setting that has a mistake.
  public var mistakes: [String: String] {
    var found = thresholds.mistakes
    found["header"] = headerMistake
    func check(_ name: String, _ read: () throws -> Void) {
      do { try read() } catch { found[name] = FacetError(error).message }
    }
    check("rows") { _ = try rows.map { try ValuePath($0) } }
    check("colors") { _ = try ColorRules(colors) }
    check("columns") {
      for (title, written) in columns?.object ?? [:] { _ = try ColumnSetting(title: title, written) }
    }
    check("encoding") { _ = try [UInt8]().decodedText(encoding: encoding) }
    if separator != nil, separatorByte == nil {
      found["separator"] = "'separator' must be one character of ASCII, or tab"
    }
    if time != nil, points != nil { found["points"] = "give 'time' or 'points', not both" }
    if let name = time != nil ? "time" : points != nil ? "points" : nil, !show.keepsHistory {
      found[name] = "'\(name)' needs 'show: chart', 'show: stat' or 'show: sparkline'"
    }
    if key?.object != nil || key?.array?.isEmpty == true {
      found["key"] = "'key' must be a column, or a list of columns"
    }
    if format == .json || format == .jsonl {
      for (name, source) in namedSources where source.first == "." {
        check(name) { _ = try ValuePath(source) }
      }
    } else if rows != nil {
      found["rows"] = "'rows' is a path into JSON, so it needs 'format: json' or 'format: jsonl'"
    }
    if key != nil, ![.text, .table, .status, .record].contains(show) {
      found["key"] = "'key' identifies a table's row, so it needs 'show: table' or 'show: status'"
    }
    return found
  }

  var columnSettings: [ColumnSetting] {
    (columns?.object ?? [:]).compactMap { try? ColumnSetting(title: $0.key, $0.value) }
  }
  var keyNames: [String] { key.map { $0.array ?? [$0] }?.map(\.cellText) ?? [] }
  /// Every name or path by which a setting picks from the records.
  var sources: [String] { namedSources.map(\.source) }

  var separatorByte: UInt8? {
    guard separator != "tab", separator != "\\t" else { return .tab }
    return separator.flatMap { $0.utf8.count == 1 && !"\"\r\n".contains($0) ? $0.utf8.first : nil }
  }

  private var namedSources: [(setting: String, source: String)] {
    [("label", label), ("value", value), ("time", time), ("points", points)].compactMap { name, source in
      source.map { (name, $0) }
    }
      + keyNames.map { ("key", $0) } + columnSettings.map { ("columns", $0.source) }
  }
}
