/// A tree of nodes that takes events: a mounted feature, or a view on its own.
package protocol NodeSource: AnyObject {
  /// The tree as it is now. It is rendered on demand, so asking again after no change costs nothing,
  /// and a subtree that was not rendered again shares its storage with the last one.
  var root: Node { get }

  /// Delivers an event. The next `root` shows its immediate result.
  func dispatch(_ event: Node.Event) throws(FacetError)
}
