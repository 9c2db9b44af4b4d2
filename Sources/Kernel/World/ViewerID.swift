/// Tells apart those who look at one workspace at the same time.
package struct ViewerID: Hashable, Sendable {
  private let number: Int

  package init(_ number: Int) { self.number = number }
}
