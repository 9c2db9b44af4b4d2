import FacetUI

extension Logs {
  /// Reloading is not, as it drops everybody's lines.
  func isBrowsing(_ action: Action, in state: State) -> Bool {
    switch action {
    case .find, .filter, .filterAccepted, .cancelled, .first, .last, .selected, .opened: true
    default: false
    }
  }

  var typedFields: [String] { ["filter", "matches"] }
}
