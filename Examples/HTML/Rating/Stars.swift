import FacetUI

extension Node.Kind {
  /// A rating out of five, in the prop `stars`. Facet knows nothing of this kind.
  public static let stars = Node.Kind(rawValue: "stars")
}

extension Node.Event.Kind {
  /// A number of stars was chosen.
  public static let rate = Node.Event.Kind(rawValue: "rate")
}

/// A rating. A backend that knows its kind draws stars, and any other shows the fallback, a picker.
public struct Stars: View {
  /// The ratings that can be given.
  public static let scale = 1...5

  private let rating: Binding<Int>

  /// Creates stars that show `rating`, and propose a new one through it.
  public init(_ rating: Binding<Int>) { self.rating = rating }

  /// The custom node, around its fallback.
  public var body: some View {
    CustomNode(.stars, props: ["stars": .int(rating.value)]) {
      Picker("Stars", selection: rating, options: Array(Self.scale))
    }
    .onEvent(.rate) { value in
      guard let stars = value.int, Self.scale.contains(stars) else {
        throw FacetError(.invalid, "expected a number from 1 to 5")
      }
      rating.value = stars
    }
  }
}
