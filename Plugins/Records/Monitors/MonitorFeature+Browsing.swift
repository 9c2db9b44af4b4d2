extension MonitorFeature {
  /// All that moves the cursor, or arranges or marks the rows.
  public func isBrowsing(_ action: MonitorAction, in state: MonitorState) -> Bool {
    switch action {
    case .find, .filter, .filterAccepted, .filterCancelled, .sort, .reverse, .titleClicked, .select,
      .selected,
      .mark, .markAll, .unmark, .resized:
      true
    default: false
    }
  }

  /// The filter.
  public var typedFields: [String] { ["filter"] }

  /// The key of the cursor's row.
  public func selection(in state: MonitorState) -> String? { state.cursor.key }

  /// Puts the cursor on the row with a key, once all the rows have come.
  public func action(selecting key: String, in state: MonitorState) throws(FacetError) -> MonitorAction {
    let hasAnswer = state.findings.hasContent || state.findings.failure != nil
    guard hasAnswer, !state.findings.isPartial, state.cursor.status != .moving,
      state.findings.records == nil || state.cursor.listing.value != nil
    else { throw FacetError(.unavailable, "its rows have yet to come") }
    return .select(key: key)
  }
}
