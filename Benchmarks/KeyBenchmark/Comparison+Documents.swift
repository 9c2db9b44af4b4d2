import FacetUI

/// An editor whose document is compared with the last at each key, as a feature's state is.
private struct Editor: Component {
  let document: TextDocument

  func render(_ hooks: Hooks) -> some View {
    let held = hooks.state(document)
    DocumentEditor(document: held.value) { held.value.apply($0) }.highlighted(by: .json).lineNumbers()
  }
}

extension Comparison {
  /// Records of JSON: 10 MB of them, or a few screens.
  private static func records(isLarge: Bool, separator: String = "\n") -> String {
    let record = #"{"id": 1234, "name": "A name of some length", "isActive": true},"# + separator
    return String(repeating: record, count: isLarge ? 10_000_000 / record.utf8.count : 100)
  }

  static var documents: [Comparison] {
    let (start, end) = (["pagedown"], ["ctrl+end", "pageup"])
    func editor(isLarge: Bool) -> AnyView { Editor(document: TextDocument(records(isLarge: isLarge))).body }
    return [
      Comparison(
        name: "Typing in 10 MB", preparation: start, keys: ["x", "enter", "backspace", "backspace"],
        view: editor),
      Comparison(
        name: "Undo and redo there", preparation: end + ["x"], keys: ["alt+z", "alt+y"], view: editor),
      Comparison(
        name: "Moving and selecting there", preparation: end,
        keys: ["pageup", "shift+up", "down", "pagedown"], view: editor),
      Comparison(name: "Typing in one line of 10 MB", preparation: start, keys: ["x", "backspace"]) {
        Editor(document: TextDocument(records(isLarge: $0, separator: ""))).body
      },
      Comparison(
        name: "Scrolling a viewer of 10 MB", preparation: ["end"], keys: ["pageup", "up", "down", "pagedown"]
      ) {
        TextViewer(records(isLarge: $0)).highlighted(by: .json).body
      },
      Comparison(name: "The next match there", preparation: ["/", "i", "d", "enter"], keys: ["n", "N"]) {
        TextViewer(records(isLarge: $0)).highlighted(by: .json).body
      },
    ]
  }
}
