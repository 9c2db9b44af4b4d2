import FacetKernel
import FacetScreen

/// The text on a screen as a person reads it, in which `see` and `not_see` look.
package protocol ScreenReading {
  /// The attributes that all of a text has, and the name of a colour in it that is not the wanted one.
  typealias TextLook = (attributes: Style.Attributes, otherColor: String?)

  var rows: [String] { get }
  /// The first text on the screen that fits.
  func firstMatch(of matcher: ScreenMatcher) -> String?
  /// How a text looks where it first shows.
  func look(of text: String, besides wanted: ScreenColor?) -> TextLook?
}

extension ScreenReading {
  func verify(_ matchers: [ScreenMatcher], areWanted: Bool) throws(StepFailure) {
    for matcher in matchers {
      let found = firstMatch(of: matcher)
      if let found, !areWanted { throw shown(found, fitting: matcher) }
      if found == nil, areWanted { throw notShown(matcher) }
    }
  }

  package func notShown(_ text: String) -> StepFailure {
    let (lines, rows) = (text.split(separator: "\n", omittingEmptySubsequences: false), rows)
    let message = "the screen does not show \(text.quoted)"
    guard let nearest = rows.indexOfNearest(to: lines[0]) else { return StepFailure(message) }
    guard lines.count > 1 else {
      return StepFailure(message, expected: text.abridged, actual: String(rows[nearest].drop { $0 == " " }))
    }
    let diff = lineDiff(expected: lines.map(String.init), actual: Array(rows[nearest...].prefix(lines.count)))
    return StepFailure(message + " (- expected, + actual)", details: diff.map { "│" + $0 })
  }

  private func notShown(_ matcher: ScreenMatcher) -> StepFailure {
    switch matcher {
    case .regex(_, let pattern): return StepFailure("nothing on the screen matches \(pattern.quoted)")
    case .text(let text): return notShown(text)
    case .styled(let text, let wanted, let color):
      guard let look = look(of: text, besides: color) else { return notShown(text) }
      if let color, let other = look.otherColor {
        return StepFailure(
          "the screen shows \(text.quoted) in another colour", expected: "\(color)", actual: other)
      }
      return StepFailure(
        "the screen shows \(text.quoted) in another style", expected: wanted.spelled,
        actual: look.attributes.spelled)
    }
  }

  private func shown(_ found: String, fitting matcher: ScreenMatcher) -> StepFailure {
    switch matcher {
    case .text(let text): return StepFailure("the screen shows \(text.quoted), and should not")
    case .styled(let text, let style, let color):
      let look = [style.isEmpty && color != nil ? nil : style.spelled, color?.description].compactMap(\.self)
      return StepFailure("the screen shows \(text.quoted) as \(look.joined(separator: ", ")), and should not")
    case .regex(_, let pattern):
      return StepFailure("the screen shows \(found.quoted), and nothing should match \(pattern.quoted)")
    }
  }
}

extension Style.Attributes {
  fileprivate var spelled: String {
    isEmpty ? "plain" : Self.names.filter { contains($0.value) }.map(\.key).joined(separator: ", ")
  }
}

extension [String] {
  /// The row that shares the most pairs of neighbouring characters with the text, if any shares a third.
  fileprivate func indexOfNearest(to text: Substring) -> Int? {
    func pairs(_ text: some StringProtocol) -> Set<[Character]> {
      let letters = text.lowercased()
      return Set(zip(letters, letters.dropFirst()).map { [$0, $1] })
    }
    let wanted = pairs(text)
    let scores = map { pairs($0).intersection(wanted).count }
    return scores.max().flatMap { $0 > 0 && $0 * 3 >= wanted.count ? scores.firstIndex(of: $0) : nil }
  }
}
