internal import FacetCPCRE
import FacetUI

/// A Perl-style pattern whose search takes time in proportion to the text, or fails.
public final class RegularExpression: @unchecked Sendable {
  private static let baseSteps = 5_000
  private static let stepsPerByte = 100

  /// As it was written.
  public let pattern: String
  /// Nothing changes it after it is compiled.
  private let code: UnsafeMutableRawPointer

  /// Compiles a pattern. The first use loads PCRE2.
  public init(_ pattern: String, ignoresCase: Bool = false) throws(FacetError) {
    var reason = [CChar](repeating: 0, count: 256)
    guard let code = facet_pcre_compile(pattern, pattern.utf8.count, ignoresCase, &reason, reason.count)
    else {
      let cause = String(decoding: reason.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
      throw FacetError(.invalid, "cannot use the regular expression “\(pattern)”: \(cause)")
    }
    (self.pattern, self.code) = (pattern, code)
  }

  deinit { facet_pcre_free(code) }

  /// The UTF-8 offsets of the first match at or after `offset`, which must be that of a character.
  public func firstMatch(in text: String, from offset: Int = 0) throws(FacetError) -> Range<Int>? {
    let size = text.utf8.count
    guard (0...size).contains(offset) else { return nil }
    var match = facet_pcre_range()
    switch facet_pcre_find(code, text, size, offset, Self.baseSteps + Self.stepsPerByte * size, &match) {
    case facet_pcre_found: return min(match.start, match.end)..<match.end
    case facet_pcre_not_found: return nil
    default:
      throw FacetError(.tooLarge, "the regular expression “\(pattern)” takes too many steps; simplify it")
    }
  }
}
