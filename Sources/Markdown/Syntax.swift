internal import FacetCMarkdown

/// A node of cmark-gfm's tree, which is valid inside `Syntax.parse`.
struct Syntax {
  /// The library keeps its extensions, and the characters that they look for, in globals.
  private static let library = Locked(())

  private let node: OpaquePointer

  static func parse<Result>(_ text: String, read: (Syntax) -> Result?) -> Result? {
    let root: Syntax? = library.withLock { _ in
      cmark_gfm_core_extensions_ensure_registered()
      guard let parser = cmark_parser_new(CMARK_OPT_FOOTNOTES) else { return nil }
      defer { cmark_parser_free(parser) }
      for name in ["table", "strikethrough", "autolink", "tasklist"] {
        if let found = cmark_find_syntax_extension(name) {
          cmark_parser_attach_syntax_extension(parser, found)
        }
      }
      cmark_parser_feed(parser, text, text.utf8.count)
      return cmark_parser_finish(parser).map(Syntax.init)
    }
    guard let root else { return nil }
    defer { cmark_node_free(root.node) }
    return read(root)
  }

  /// Visits all that is inside it, without recursion. `leave` is called for each node that `enter` returned true for.
  func walk(enter: (Syntax) -> Bool, leave: (Syntax) -> Void) {
    var next = firstChild
    while var current = next {
      if enter(current) {
        next = current.firstChild
        guard next == nil else { continue }
        leave(current)
      }
      while current.nextSibling == nil, let parent = current.parent, parent.node != node {
        current = parent
        leave(parent)
      }
      next = current.nextSibling
    }
  }

  /// The library's name for it, such as `paragraph`. The kinds of extensions have no constants.
  var kind: String {
    switch cmark_node_get_type(node) {
    case CMARK_NODE_FOOTNOTE_DEFINITION: "footnote_definition"
    case CMARK_NODE_FOOTNOTE_REFERENCE: "footnote_reference"
    default: Self.string(cmark_node_get_type_string(node))
    }
  }

  var parent: Syntax? { cmark_node_parent(node).map(Syntax.init) }
  var children: [Syntax] { firstChild.map { Array(sequence(first: $0, next: \.nextSibling)) } ?? [] }
  var isFirst: Bool { cmark_node_previous(node) == nil }
  var lastChild: Syntax? { cmark_node_last_child(node).map(Syntax.init) }
  var previousSibling: Syntax? { cmark_node_previous(node).map(Syntax.init) }
  private var firstChild: Syntax? { cmark_node_first_child(node).map(Syntax.init) }
  private var nextSibling: Syntax? { cmark_node_next(node).map(Syntax.init) }

  var literal: String { Self.string(cmark_node_get_literal(node)) }
  var address: String { Self.string(cmark_node_get_url(node)) }
  var language: String { String(Self.string(cmark_node_get_fence_info(node)).prefix { !$0.isWhitespace }) }
  var headingLevel: Int { Int(cmark_node_get_heading_level(node)) }
  var isTight: Bool { cmark_node_get_list_tight(node) != 0 }
  var isChecked: Bool { cmark_gfm_extensions_get_tasklist_item_checked(node) }

  /// `nil` for a list with bullets.
  var firstNumber: Int? {
    cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? Int(cmark_node_get_list_start(node)) : nil
  }

  var columnAlignments: [Alignment] {
    let letters = cmark_gfm_extensions_get_table_alignments(node)
    return (0..<Int(cmark_gfm_extensions_get_table_columns(node))).map { column in
      letters?[column] == UInt8(ascii: "c") ? .center : letters?[column] == UInt8(ascii: "r") ? .end : .start
    }
  }

  private static func string(_ text: UnsafePointer<CChar>?) -> String {
    text.map { String(cString: $0) } ?? ""
  }
}
