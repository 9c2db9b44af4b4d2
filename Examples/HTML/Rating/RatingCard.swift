import FacetUI

/// A title and its rating. It keeps its own state, so it needs no feature around it.
public struct RatingCard: Component {
  private let title: String

  /// Creates a card with three stars.
  public init(title: String) { self.title = title }

  /// The card. Its ``Stars`` have the id `rating`.
  public func render(_ hooks: Hooks) -> some View {
    let rating = hooks.state(3)
    VStack {
      Stars(rating).id("rating")
      Text(["Poor", "Fair", "Good", "Very good", "Superb"][rating.value - 1]).color(.muted)
    }
    .border(title: title)
  }
}
