import FacetUI

extension Node: Patchable {
  package var identity: String { id }

  /// A subtree that was not rendered again shares its storage with the old one, and is skipped unseen.
  package func addChanges(since old: Node, to patch: inout Patch) {
    guard id.hasSameBytes(as: old.id), kind == old.kind else { return patch.replace(with: value) }
    patch.inside("props") { $0.compare(old.props, props) }
    patch.inside("children") { $0.compare(old.children, children) }
  }
}
