import FacetConfig
import FacetScreen
import FacetSystem

// The kinds of value that only flows have.
extension Field {
  func size() -> Size? {
    guard isScalar, !isNull else { return reject(expecting: Size.syntax) }
    return string().flatMap(Size.init(parsing:)) ?? reject(expecting: Size.syntax)
  }

  /// A day, or a moment. Without an offset it is in UTC, whatever the machine's time zone.
  func moment() -> Date? {
    guard let text = string() else { return nil }
    return Date(moment: text) ?? reject(expecting: "a time such as 2025-06-30 or 2025-06-30T14:05:00+02:00")
  }

  /// A mapping with any keys, as data.
  func object() -> Value.Object? {
    entries()?.readAll { entry in entry.value().map { (entry.name, $0) } }.map { Value.Object($0) }
  }

  func nonEmptyString() -> String? {
    string().flatMap { $0.isEmpty ? reject("\(subject) must not be empty") : $0 }
  }

  func existingFile() -> String? {
    guard let path = filePath() else { return nil }
    guard !FileSystem.exists(path) else { return path }
    let neighbours = (try? FileSystem.entries(of: FilePath.parent(of: path))) ?? []
    let advice = FilePath.name(of: path).nearestMatch(in: neighbours).map { "did you mean \($0.quoted)?" }
    return reject(
      "there is no file \((string() ?? path).quoted); \(advice ?? "paths start at the flow's folder")")
  }

  /// An absolute path, with links followed.
  func existingFolder() -> String? {
    guard let path = existingFile() else { return nil }
    return FileSystem.isDirectory(path) ? FileSystem.realPath(of: path) : reject(expecting: "a folder")
  }

  /// The bytes of the file that it names.
  func fileContents() -> [UInt8]? {
    guard let path = existingFile() else { return nil }
    do {
      return try FileSystem.read(path, limit: 128 << 20)
    } catch {
      return reject(error.message)
    }
  }

  /// The data in the JSON file that it names.
  func jsonFile() -> Value? {
    guard let bytes = fileContents() else { return nil }
    do {
      return try Value(json: bytes)
    } catch {
      return reject("\((string() ?? "").quoted) must hold JSON: \(error)")
    }
  }

  /// A message, a built-in code, or both.
  func error() -> FacetError {
    guard isMapping, let fields = self.fields(["code", "message"]) else {
      let text = string() ?? ""
      return FacetError(FacetError.Code.builtIn.first { $0.rawValue == text } ?? .failed, text)
    }
    let code = fields["code"]?.string().map(FacetError.Code.init) ?? .failed
    return FacetError(code, fields["message"]?.string() ?? code.rawValue)
  }

  /// One of some named things.
  func choice<Choice>(_ choices: KeyValuePairs<String, Choice>, noun: String) -> Choice? {
    let name = choice(choices.map(\.key), noun: noun)
    return choices.first { $0.key == name }?.value
  }
}

extension Fields {
  /// The entry with one of these names, if any, after a report if there are more.
  func atMostOne(of names: [String]) -> Field? {
    all.contains { names.contains($0.name) } ? requireOne(of: names) : nil
  }

  /// Reads `state` and `version`.
  func snapshot(of plugin: String) -> Snapshot? {
    let version = self["version"]?.int(in: 1...1_000_000) ?? 1
    return self["state"]?.value().map { Snapshot(plugin: plugin, version: version, state: $0) }
  }
}

extension Date {
  /// Reads RFC 3339, in which the seconds, the time of day and the offset may be left out.
  package init?(moment text: String) {
    let syntax = /(\d{4}-\d\d-\d\d)(?:[Tt ](\d\d:\d\d)(:\d\d)?(\.\d+)? ?(?:[Zz]|([-+])([01]\d):?([0-5]\d)))?/
    guard let parts = (text.wholeMatch(of: syntax) ?? (text + "Z").wholeMatch(of: syntax))?.output else {
      return nil
    }
    let utc = "\(parts.1)T\(parts.2 ?? "00:00")\(parts.3 ?? ":00")Z"
    // The parser alone would take the 30th of February for a day in March.
    guard let date = try? Date(utc, strategy: .iso8601), date.formatted(.iso8601) == utc else { return nil }
    let number = { (digits: Substring?) in digits.flatMap { Double($0) } ?? 0 }
    self = date + number(parts.4) + (parts.5 == "-" ? 60 : -60) * (number(parts.6) * 60 + number(parts.7))
  }
}
