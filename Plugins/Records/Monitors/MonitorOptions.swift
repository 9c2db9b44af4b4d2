/// The settings that `command` and `http` share. `settings.yaml` declares them.
public struct MonitorOptions: Decodable, Equatable, Sendable {
  /// How the bytes of an answer are read.
  public enum Format: String, Decodable, Sendable { case text, json, jsonl, csv, tsv }

  /// How it is drawn.
  public enum Show: String, Decodable, Sendable { case text, table, gauge, sparkline, status, bars, chart }

  struct Alert: Decodable, Equatable {
    var after = 1
    var run: Program.Command?
  }

  /// The setting `every`.
  public var every: Duration?
  /// The setting `format`.
  public var format = Format.text
  /// The setting `show`.
  public var show = Show.text
  /// The setting `key`.
  public var key: String?
  /// Where an alert's command runs.
  public var directory: String?
  /// Whether the source is told the size of the pane.
  public var paneSize = false

  var header = true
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
  var warn: Double?
  var critical: Double?
  var colors: Value?
  var alert: Alert?

  private enum CodingKeys: String, CodingKey {
    case every, format, show, key, header, rows, columns, label, value, min, max, unit, decimals, window, wrap
    case warn, critical, colors, alert
  }

  /// Whether a setting names a part of the answer, which must then be read as records.
  var namesFields: Bool { rows != nil || columns != nil || key != nil || label != nil || value != nil }

  /// Whether an answer is a list, which a next page would make longer, and not one record or one value.
  public func readsList(in body: [UInt8]) -> Bool {
    guard format == .json else { return true }
    guard let path = try? ValuePath(rows ?? "."), let root = try? Value(json: body) else { return false }
    return path.value(in: root).array != nil
  }

  /// Whether an answer is shown as it is.
  public var showsPlainText: Bool { show == .text && format == .text && !namesFields }

  var thresholds: Thresholds { Thresholds(warn: warn, critical: critical) }
  var numberStyle: NumberStyle { NumberStyle(unit: unit, decimals: decimals) }
  var scale: ScaleEnds { ScaleEnds(min: min, max: max) }
}

extension MonitorOptions {
  /// Takes them from a plugin's generated `Settings`, which must declare them all.
  public init(of settings: some Encodable) {
    do {
      self = try Value(encoding: settings).decoded()
    } catch {
      preconditionFailure("a manifest declares a shared setting otherwise than settings.yaml: \(error)")
    }
  }

  /// Why the settings cannot work, by the name of each setting that has a mistake.
  public var mistakes: [String: String] {
    var found: [String: String] = [:]
    func check(_ name: String, _ read: () throws -> Void) {
      do { try read() } catch { found[name] = FacetError(error).message }
    }
    check("rows") { _ = try rows.map { try ValuePath($0) } }
    check("colors") { _ = try ColorRules(colors) }
    if format == .json || format == .jsonl {
      let named =
        [("label", label), ("value", value), ("key", key)] + columnSources.map { ("columns", $0.source) }
      for case (let name, let source?) in named where source.first == "." {
        check(name) { _ = try ValuePath(source) }
      }
    } else if rows != nil {
      found["rows"] = "'rows' is a path into JSON, so it needs 'format: json' or 'format: jsonl'"
    }
    if key != nil, ![.text, .table, .status].contains(show) {
      found["key"] = "'key' identifies a table's row, so it needs 'show: table' or 'show: status'"
    }
    return found
  }

  var columnSources: [(title: String, source: String)] {
    (columns?.object ?? [:]).map { ($0.key, $0.value.cellText) }
  }
}
