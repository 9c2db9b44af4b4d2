/// A button that opens a list of commands.
///
///     Menu("File", items: [
///       Menu.Item("Save", detail: "ctrl+s") { send(.save) },
///       Menu.Item("Revert", isEnabled: state.isEdited) { send(.revert) },
///     ])
///
/// Enter, Space or a click opens it, and letters find an item by its start. An item's `detail` is only shown,
/// so bind the key that it names with `onKey`.
public struct Menu: View {
  /// One command.
  public struct Item: Sendable {
    fileprivate let label: String
    fileprivate let detail: String
    fileprivate let isEnabled: Bool
    fileprivate let action: @Sendable () -> Void

    /// Creates a command. `detail` is shown beside it, as for a key that does the same.
    public init(
      _ label: String, detail: String = "", isEnabled: Bool = true, action: @escaping @Sendable () -> Void
    ) {
      (self.label, self.detail, self.isEnabled, self.action) = (label, detail, isEnabled, action)
    }

    fileprivate var props: Value.Object {
      Value.Object(present: [
        "label": .string(label), "detail": .nonEmpty(detail), "disabled": .flag(!isEnabled),
      ])
    }
  }

  /// A `menuButton` node, around a button for each item for clients that do not know it.
  public let body: AnyView

  /// Creates a menu.
  public init(_ label: String, items: [Item]) {
    let select = EventHandler(.select, count: items.count) { index in
      guard items[index].isEnabled else {
        throw FacetError(.denied, "the item \(items[index].label.quoted) is disabled")
      }
      items[index].action()
    }
    let fallback = Group {
      for item in items { Button(item.label, action: item.action).disabled(!item.isEnabled) }
    }
    body = AnyView(
      .menuButton,
      ["label": .string(label), "items": .array(items.map { .object($0.props) })],
      handlers: [select], content: fallback.body)
  }
}
