/// Tells apart those who look at one workspace at the same time.
package struct ViewerID: Hashable, Sendable {
  private let number: Int
  /// Whether it may send only the actions that its features count as browsing.
  package var onlyBrowses = false

  package init(_ number: Int) { self.number = number }
}

/// Tells apart the sets of features that viewers have for themselves.
package struct ScopeID: Hashable, Sendable {
  package let number: Int

  package init(_ number: Int) { self.number = number }
}
