/// How values travel with a line for the shell: as assignments at its start, so that the shell never parses them.
///
/// Stubs and clients see a line so. Before it runs, the values move to the environment, where `ps` does not show them.
package enum ShellVariables {
  private static let quote = UInt8(ascii: "'")

  /// What stands for a value in a line. It is one word, be it in double quotes or not.
  package static func word(for index: Int) -> String { "${\(name(index))+\"$\(name(index))\"}" }

  package static func line(_ line: String, with values: [String]) -> String {
    values.enumerated().map { "\(name($0))='\(escaped($1))'; " }.joined() + line
  }

  /// A text as it stands between single quotes.
  package static func escaped(_ text: String) -> String { text.replacingBytes(of: "'", with: #"'\''"#) }

  /// A line that does the same, but takes its values from these variables. Its own programs do not inherit them.
  package static func movingValuesOut(of line: String) -> (line: String, environment: [String: String]) {
    var rest = Array(line.utf8)[...]
    var (start, environment) = ("", [String: String]())
    while case let name = name(environment.count), let value = takeAssignment(to: name, from: &rest) {
      let carrier = name.uppercased()
      environment[carrier] = value
      start += "\(name)=$\(carrier); unset \(carrier); "
    }
    return (start + String(decoding: rest, as: UTF8.self), environment)
  }

  private static func name(_ index: Int) -> String { "facet_\(index + 1)" }

  private static func takeAssignment(to name: String, from line: inout ArraySlice<UInt8>) -> String? {
    guard line.starts(with: "\(name)='".utf8) else { return nil }
    var (rest, value) = (line.dropFirst(name.utf8.count + 2), [UInt8]())
    while let end = rest.firstIndex(of: quote) {
      value += rest[..<end]
      rest = rest[end...]
      if rest.starts(with: "'; ".utf8) {
        line = rest.dropFirst(3)
        return String(decoding: value, as: UTF8.self)
      }
      guard rest.starts(with: #"'\''"#.utf8) else { break }
      value.append(quote)
      rest = rest.dropFirst(4)
    }
    return nil
  }
}
