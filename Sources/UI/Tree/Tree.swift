/// Items inside items, of which only the rows that a backend shows are built.
///
///     Tree(state.files, children: \.entries, selection: send.binding(state.selection, Action.select)) { file in
///       Text(file.name)
///     }
///
/// It reads all of the data when that changes, and nothing but the rows in view for a key. So pass data that
/// is kept in state: equal arrays that were built apart take a full comparison to tell so.
///
/// Right opens a branch or goes to its first child, and Left closes it or goes to its parent. The other keys
/// are those of a ``List``. Setting `selection` opens the branches around that item.
public struct Tree<Item: Identifiable & Equatable & Sendable>: Component where Item.ID: Sendable {
  private typealias Loading = (isNeeded: @Sendable (Item) -> Bool, load: @Sendable (Item) -> Void)

  private let roots: [Item]
  private let children: KeyPath<Item, [Item]?> & Sendable
  private let selection: Binding<Item.ID?>?
  private let expanded: Binding<Set<Item.ID>>?
  private let startsExpanded: Bool
  private let onSubmit: (@Sendable (Item) -> Void)?
  private let row: @Sendable (Item) -> AnyView
  private var loading: Loading?

  /// Creates a tree.
  ///
  /// - Parameters:
  ///   - roots: The items at the top. No two items in the whole tree may have one id.
  ///   - children: What is in an item: `nil` for a leaf, and an array, even an empty one, for a branch.
  ///   - selection: The id of the selected item. Without it, the tree keeps its own.
  ///   - expanded: The ids of the open branches. Without it, the tree keeps its own.
  ///   - startsExpanded: Whether a tree that keeps its own starts with every branch open that has children.
  ///   - onSubmit: What Enter or a double click does to a leaf. They open or close a branch.
  ///   - row: Builds one item's line, without its indentation.
  public init(
    _ roots: [Item], children: KeyPath<Item, [Item]?> & Sendable, selection: Binding<Item.ID?>? = nil,
    expanded: Binding<Set<Item.ID>>? = nil, startsExpanded: Bool = false,
    onSubmit: (@Sendable (Item) -> Void)? = nil, @ViewBuilder row: @escaping @Sendable (Item) -> AnyView
  ) {
    (self.roots, self.children, self.selection, self.expanded) = (roots, children, selection, expanded)
    (self.startsExpanded, self.onSubmit, self.row) = (startsExpanded, onSubmit, row)
  }

  /// Lets branches get their children late. One that is open and still needs them shows as busy.
  ///
  ///     .loading(if: \.isUnread) { folder in send(.read(folder.id)) }
  ///
  /// `load` is called once when such a branch is shown, and again if it is closed and opened.
  public func loading(
    if isNeeded: @escaping @Sendable (Item) -> Bool, _ load: @escaping @Sendable (Item) -> Void
  )
    -> Tree
  {
    var tree = self
    tree.loading = (isNeeded, load)
    return tree
  }

  /// A `list` node with the role `tree`, whose rows are `treeRow` nodes.
  public func render(_ hooks: Hooks) -> some View {
    let outline = hooks.ref(TreeRows<Item>()).value
    let revision = hooks.state(0)
    let ownSelection = hooks.state(Item.ID?.none)
    let selection = selection ?? ownSelection
    outline.update(
      roots: roots, children: children, expanded: expanded?.value, startsExpanded: startsExpanded)

    let setOpen: @Sendable ([Item.ID], Bool) -> Void = { ids, isOpen in
      if let expanded {
        expanded.value = outline.proposal(setting: ids, isOpen: isOpen)
      } else {
        outline.set(ids, isOpen: isOpen)
        revision.value += 1
      }
    }
    let hiding = selection.value.map(outline.closedAncestors) ?? []
    // An item that the feature selects is brought into view.
    hooks.effect(dependencies: selection.value) { if !hiding.isEmpty { setOpen(hiding, true) } }
    return list(outline, selection) { line, isOpen in
      if !isOpen, selection.value.map({ outline.isInside($0, line.item.id) }) == true {
        selection.value = line.item.id
      }
      setOpen([line.item.id], isOpen)
    }
  }

  private func list(
    _ outline: TreeRows<Item>, _ selection: Binding<Item.ID?>,
    setOpen: @escaping @Sendable (TreeRows<Item>.Line, Bool) -> Void
  ) -> AnyView {
    let selectedRow = Binding(selection.value.flatMap(outline.row)) { row in
      selection.value = row.map { outline[$0].item.id }
    }
    let submit: @Sendable (Int) -> Void = { row in
      let line = outline[row]
      if let isOpen = line.isOpen { setOpen(line, !isOpen) } else { onSubmit?(line.item) }
    }
    // Where Enter would do nothing, it is left to others, and out of the hints.
    let isIdle = onSubmit == nil && selectedRow.value.map { outline[$0].isOpen == nil } == true
    let rows = RowSource(count: outline.count, selectedRow, onSubmit: isIdle ? nil : submit) { row in
      let line = outline[row]
      return (line.item.id, view(of: line, in: outline) { setOpen(line, $0) })
    }
    return rows.view(.list).decorated { decoration in
      decoration.props["role"] = "tree"
      if let id = outline.duplicate {
        decoration.mistakes = ["two items of a tree have the id \("\(id)".quoted)"]
      }
    }
  }

  @ViewBuilder
  private func view(
    of line: TreeRows<Item>.Line, in outline: TreeRows<Item>, setOpen: @escaping @Sendable (Bool) -> Void
  ) -> AnyView {
    let isLoading = line.isOpen == true && loading?.isNeeded(line.item) == true
    let props = Value.Object(present: [
      "level": .int(line.level), "parent": line.parentRow.map(Value.int),
      "expanded": line.isOpen.map(Value.bool), "loading": .flag(isLoading),
    ])
    let toggle = line.isOpen.map { _ in [EventHandler(.change) { setOpen(try $0.decoded()) }] } ?? []
    // The padding is for clients that do not know the kind.
    AnyView(.treeRow, props, handlers: toggle, content: row(line.item))
      .padding(left: 2 * min(line.level - 1, 20))
    if let loading {
      OnChange(of: isLoading) {
        if outline.note(line.item.id, isLoading: isLoading) { loading.load(line.item) }
      }
    }
  }
}

/// Shows nothing, and does something after it first renders and whenever a value has changed.
private struct OnChange: Component {
  private let value: Bool
  private let action: @Sendable () -> Void

  init(of value: Bool, action: @escaping @Sendable () -> Void) { (self.value, self.action) = (value, action) }

  func render(_ hooks: Hooks) -> some View { hooks.effect(dependencies: value, action) }
}
