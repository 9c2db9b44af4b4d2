extension Field {
  /// The people and groups of an `allow`. An empty list leaves only the owner.
  func allowedNames() -> [String] {
    guard !isNull else { return reject(expecting: "a name, or a list of people and groups") ?? [] }
    return oneOrMany().compactMap { field in
      guard let name = field.string() else { return nil }
      return name.contains(",") ? field.reject("\(name.quoted) is one name; write several as [a, b]") : name
    }
  }
}
