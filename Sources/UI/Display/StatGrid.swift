/// Readings in large figures, each with its trend, as tiles that wrap to fill their room.
///
///     StatGrid([StatGrid.Tile("api", text: "42 ms", trend: state.latencies)])
public struct StatGrid: View {
  /// One reading.
  public struct Tile: Sendable {
    private static var trendLimit: Int { 240 }

    fileprivate let label: String
    fileprivate let text: String
    fileprivate let color: Color?
    private let trend: [Double?]

    /// Creates a tile. `text` is the reading as it is shown. All of `trend` is drawn, and `nil` is a gap in it.
    public init(_ label: String, text: String, color: Color? = nil, trend: [Double?] = []) {
      (self.label, self.text, self.color) = (label, text, color)
      self.trend = trend.resampled(to: min(trend.count, Self.trendLimit))
    }

    fileprivate var props: Value.Object {
      Value.Object(present: [
        "label": .nonEmpty(label), "text": .string(text), "color": color?.value,
        "values": trend.isEmpty ? nil : .array(trend.map { .finite($0) ?? .null }),
      ])
    }
  }

  /// A `statGrid` node, around a line of text for each tile for clients that do not know it.
  public let body: AnyView

  /// Creates the tiles. Each trend spans its own values, but for an end that is given.
  public init(_ tiles: [Tile], minimum: Double? = nil, maximum: Double? = nil) {
    let props = Value.Object(present: [
      "tiles": .array(tiles.map { .object($0.props) }), "minimum": .finite(minimum),
      "maximum": .finite(maximum),
    ])
    let fallback = Group {
      for tile in tiles {
        Text(tile.label.isEmpty ? "" : tile.label + " ") + Text(tile.text).bold().color(tile.color)
      }
    }
    body = AnyView(.statGrid, props, content: fallback.body)
  }
}
