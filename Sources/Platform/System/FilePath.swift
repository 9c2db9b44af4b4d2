/// Arithmetic on paths as text. Nothing here looks at the disk.
public enum FilePath {
  private static let separator = UInt8(ascii: "/")

  /// `path` as seen from `directory`. An absolute path stays as it is.
  public static func join(_ directory: String, _ path: String) -> String {
    if path.utf8.first == separator || directory == "." { return path }
    let relative = path.utf8.starts(with: "./".utf8) ? String(Substring(path.utf8.dropFirst(2))) : path
    if relative == "." || relative.isEmpty { return directory }
    return directory.utf8.last == separator ? directory + relative : directory + "/" + relative
  }

  /// The folder that holds `path`: `.` for a bare name.
  package static func parent(of path: String) -> String {
    guard let slash = trimmed(path).lastIndex(of: separator) else { return "." }
    return slash == path.startIndex ? "/" : String(Substring(path.utf8[..<slash]))
  }

  /// The last component.
  package static func name(of path: String) -> String {
    path.utf8.split(separator: separator).last.map { String(Substring($0)) } ?? path
  }

  private static func trimmed(_ path: String) -> Substring.UTF8View {
    var bytes = path.utf8[...]
    while bytes.count > 1, bytes.last == separator { bytes = bytes.dropLast() }
    return bytes
  }
}
