/// What the user last copied from a control. A terminal's own clipboard can be written but not read, so the paste
/// key takes from this one.
package final class Clipboard {
  package private(set) var text = ""
  /// Hears of each copy, to pass it on to the system.
  package var onCopy: (String) -> Void = { _ in }

  package init() {}

  func copy(_ text: String) {
    self.text = text
    onCopy(text)
  }
}
