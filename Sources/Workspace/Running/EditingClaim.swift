/// Which viewer is editing which of a feature's fields.
///
/// A field that appears takes the focus in every viewer, and many features end an edit when their field loses
/// it. So while one viewer edits a field, the others' focus on it is kept from the feature.
struct EditingClaim {
  private var lastToAct: ViewerID?
  private var claim: (viewer: ViewerID, node: String)?

  mutating func noteAction(by viewer: ViewerID) { lastToAct = viewer }

  /// Takes note of a viewer's event, and returns whether the feature should hear of it.
  mutating func admit(_ event: Node.Event, from viewer: ViewerID) -> Bool {
    switch event.kind {
    case .focus:
      let holder = claim?.node == event.target ? claim?.viewer : nil
      if event.value == true, viewer == lastToAct {
        claim = (viewer, event.target)
      } else if holder == viewer, event.value == false {
        claim = nil
      } else if let holder, holder != viewer {
        return false
      }
    case .change: (lastToAct, claim) = (viewer, (viewer, event.target))
    case .window, .hover, .sizeChange: break
    default: lastToAct = viewer
    }
    return true
  }

  mutating func release(by viewer: ViewerID) { if claim?.viewer == viewer { claim = nil } }
}
