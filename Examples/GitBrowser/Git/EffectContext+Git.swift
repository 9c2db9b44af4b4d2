import FacetUI

extension EffectContext {
  /// Runs one of a ``Repository``'s programs, and returns what it printed. If it fails, throws its complaint.
  @discardableResult
  public func output(of git: Program) async throws -> String {
    let output = try await request(git)
    guard output.status == 0 else {
      throw FacetError(.failed, output.errorText.lines.first ?? "git ended with status \(output.status)")
    }
    return output.text
  }
}

extension String {
  /// The text divided at line feeds. It works on bytes, as to `String` a CRLF is another character.
  public var lines: [String] {
    let lines = utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    return lines.dropLast(lines.last?.isEmpty == true ? 1 : 0).map { String(decoding: $0, as: UTF8.self) }
  }
}
