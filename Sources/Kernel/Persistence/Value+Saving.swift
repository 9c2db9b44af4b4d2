extension Value {
  /// Throws if its JSON could not be read back, so that it is refused when saved rather than lost when loaded.
  package func checkIsSavable() throws(FacetError) {
    let limit = JSONParser.depthLimit
    guard isNested(deeperThan: limit) else { return }
    throw FacetError(.tooLarge, "the value is nested deeper than the limit of \(limit) levels")
  }

  private func isNested(deeperThan limit: Int) -> Bool {
    switch self {
    case .array(let elements): limit == 0 || elements.contains { $0.isNested(deeperThan: limit - 1) }
    case .object(let members): limit == 0 || members.contains { $0.value.isNested(deeperThan: limit - 1) }
    default: false
    }
  }
}
