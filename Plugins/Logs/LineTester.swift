import FacetRecords
import FacetUI

/// Tries a filter on one line after another. For most it allocates nothing.
struct LineTester {
  /// What a line costs besides its bytes: any line, one that a terminal must be imitated for, and an expression's.
  private static let lineCost = (any: 50, imitated: 1_000, expression: 200)

  /// How much it has done, in bytes.
  private(set) var work = 0
  /// Why a line could not be searched.
  private(set) var problem: String?
  private let literal: TextSearch?
  private let matcher: RegularExpression.Matcher?
  private var plain: [UInt8] = []

  init(_ filter: Filter) { (literal, matcher) = (filter.literal, filter.expression?.makeMatcher()) }

  /// Whether the filter is in what the line shows, or in what it has overwritten.
  mutating func admits(_ line: Bytes) -> Bool {
    work += line.count + Self.lineCost.any
    guard line.hasControls else { return occurs(in: line) }
    if let isShown = occursWithoutColors(in: line) { return isShown }
    work += line.count + Self.lineCost.imitated
    let whole = ArraySlice(line)
    return occurs(inShown: whole) || whole.revealingOverwritten().map { occurs(inShown: $0) } == true
  }

  /// What counts is what the user sees: "31m" is not in a red line, and a colour may change inside a word.
  mutating func occurs(inShown line: ArraySlice<UInt8>) -> Bool {
    var text = line.shownText
    return text.withUTF8 { occurs(in: $0) }
  }

  private mutating func occursWithoutColors(in line: Bytes) -> Bool? {
    var buffer = exchange(&plain, with: [])
    defer { plain = buffer }
    if buffer.count < line.count { buffer = Array(repeating: 0, count: 2 * line.count) }
    work += line.count
    return buffer.withUnsafeMutableBufferPointer { buffer in
      line.copyWithoutColors(to: buffer).map { occurs(in: Bytes(rebasing: buffer[..<$0])) }
    }
  }

  private mutating func occurs(in text: Bytes) -> Bool {
    guard let matcher else { return literal?.occurs(in: text) ?? false }
    work += text.count + Self.lineCost.expression
    do { return try matcher.firstMatch(in: text) != nil } catch {
      problem = error.message
      return false
    }
  }
}
