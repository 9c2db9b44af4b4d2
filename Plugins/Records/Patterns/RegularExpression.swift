internal import FacetCPCRE
import FacetUI

/// A Perl-style pattern whose search takes time in proportion to the text, or fails.
public final class RegularExpression: @unchecked Sendable {
  private static let baseSteps = 5_000
  private static let stepsPerByte = 100

  /// As it was written.
  public let pattern: String
  /// Nothing changes it after it is compiled.
  private let code: OpaquePointer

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
    var text = text
    let matcher = makeMatcher()
    return try text.withUTF8 { bytes in
      Result { () throws(FacetError) in try matcher.firstMatch(in: bytes, from: offset) }
    }.get()
  }

  /// Makes a matcher, with which many texts are searched more quickly.
  public func makeMatcher() -> Matcher { Matcher(self) }

  /// Holds the memory that a search needs. One thread at a time may use it.
  public final class Matcher {
    private let expression: RegularExpression
    private let memory: OpaquePointer

    fileprivate init(_ expression: RegularExpression) {
      (self.expression, memory) = (expression, facet_pcre_matcher_new(expression.code))
    }

    deinit { facet_pcre_matcher_free(memory) }

    /// The offsets of the first match. If the bytes are not UTF-8, they are those in the text as it is repaired.
    public func firstMatch(in text: UnsafeBufferPointer<UInt8>, from offset: Int = 0) throws(FacetError)
      -> Range<Int>?
    {
      guard (0...text.count).contains(offset) else { return nil }
      var match = facet_pcre_range()
      let steps = baseSteps + stepsPerByte * text.count
      switch facet_pcre_find(memory, text.baseAddress, text.count, offset, steps, &match) {
      case facet_pcre_found: return min(match.start, match.end)..<match.end
      case facet_pcre_not_found: return nil
      case facet_pcre_not_utf8:
        return try expression.firstMatch(in: String(decoding: text, as: UTF8.self), from: offset)
      default:
        throw FacetError(
          .tooLarge, "the regular expression “\(expression.pattern)” takes too many steps; simplify it")
      }
    }
  }
}
