/// A rule of `FeatureInvariants` that does not hold.
struct BrokenInvariant {
  let name: String
  /// The children that lead from the feature to the rule's model, outermost first.
  var children: [String] = []
}

extension TypedRunner {
  var brokenInvariant: BrokenInvariant? { store.model.brokenInvariant(in: store.state) }
}

extension Model {
  /// The first among its own rules, and then among those of the children that the state has, at any depth.
  fileprivate func brokenInvariant(in state: any Sendable) -> BrokenInvariant? {
    guard let state = state as? State else { return nil }
    if let name = (self as? any FeatureInvariants)?.firstBrokenRule(in: state) {
      return BrokenInvariant(name: name)
    }
    for link in children {
      for (id, model, state) in link.presentChildren(state) {
        guard var broken = model.brokenInvariant(in: state) else { continue }
        // A single child has no id of its own to show.
        let suffix = id is ChildIdentity ? "" : " \(id)"
        broken.children.insert("\(type(of: model))\(suffix)", at: 0)
        return broken
      }
    }
    return nil
  }
}

extension FeatureInvariants {
  fileprivate func firstBrokenRule(in state: Any) -> String? {
    (state as? State).flatMap { invariants($0).first { !$0.value }?.key }
  }
}
