/// The columns that a narrow table has scrolled out of view, and the marks that say so.
struct TableOverflow {
  /// A table no wider than this has no room to spare for marks.
  static var leastWidth: Int { 8 }

  /// The column in view that has hidden ones just before it.
  var before: Int?
  /// How many are hidden or cut on the right.
  var after = 0

  /// With no header there is one cell for both, which is `after`.
  func marks(isASCII: Bool, hasHeader: Bool) -> (before: String, after: String) {
    let (left, right) = isASCII ? ("<", ">") : ("‹", "›")
    guard hasHeader else { return ("", after > 0 ? right : before == nil ? "" : left) }
    return (left, after > 0 ? "+\(after)\(right)" : "")
  }
}
