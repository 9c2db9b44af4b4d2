/// Readings as tiles. Each has its label and its reading as plain text, which can be searched for and read aloud, and
/// then large figures and its trend as far as there is room.
final class StatGridElement: ScreenElement {
  private struct Tile {
    let label: String
    let text: String
    let figures: LargeFigures
    let styling: Styling
    let trend: [Double?]
  }

  private static var gap: Int { 3 }
  private static var leastWidth: Int { 14 }
  /// A longer label does not widen the tiles.
  private static var labelLimit: Int { 32 }
  private static var trendHeightLimit: Int { 4 }

  private var tiles: [Tile] = []
  private var plainWidth = 0
  private var largeWidth = 0
  private var hasTrends = false

  override func read(_ props: Value.Object) {
    tiles = props.objects("tiles").map { tile in
      Tile(
        label: tile.text("label"), text: tile.text("text"), figures: LargeFigures(tile.text("text")),
        styling: Styling(tile), trend: tile["values"]?.array?.map(\.finite) ?? [])
    }
    plainWidth = tiles.reduce(Self.leastWidth) {
      max($0, min($1.label.cellWidth, Self.labelLimit) + 1 + $1.text.cellWidth)
    }
    largeWidth = tiles.reduce(0) { max($0, $1.figures.width) }
    hasTrends = tiles.contains { !$0.trend.isEmpty }
  }

  override func grows(_ direction: Direction) -> Bool { true }

  override func measureWidth() -> Demand {
    Demand(minimum: 1, ideal: max(0, tiles.count * (plainWidth + Self.gap) - Self.gap))
  }

  override func measureHeight(forWidth width: Int) -> Demand {
    Demand(minimum: 1, ideal: grid(tileWidth: plainWidth, in: width).rows * (hasTrends ? 2 : 1))
  }

  /// The fewest rows, filled evenly.
  private func grid(tileWidth: Int, in width: Int) -> (columns: Int, rows: Int) {
    let most = max(1, (width + Self.gap) / (tileWidth + Self.gap))
    let rows = max(1, (tiles.count + most - 1) / most)
    return (max(1, (tiles.count + rows - 1) / rows), rows)
  }

  override func paintContent(_ painter: Painter) {
    let large = grid(tileWidth: max(plainWidth, largeWidth), in: content.width)
    let largeHeight = 1 + LargeFigures.height
    let isLarge =
      !painter.isASCII && largeWidth <= content.width
      && large.rows * (largeHeight + (hasTrends ? 1 : 0)) <= content.height
    let (columns, rows) = isLarge ? large : grid(tileWidth: plainWidth, in: content.width)
    let (textHeight, trendHeight) = (isLarge ? largeHeight : 1, hasTrends ? 1 : 0)
    let spacing = (content.height + 1) / rows > textHeight + trendHeight ? 1 : 0
    let height = ((content.height + spacing) / rows - spacing).clamped(
      1, textHeight + trendHeight * Self.trendHeightLimit)
    let pitch = (min(content.width, Grid.sideLimit) + Self.gap) / columns
    for (index, tile) in tiles.enumerated() {
      let place = Rect(
        x: content.x + index % columns * pitch, y: content.y + index / columns * (height + spacing),
        width: pitch - Self.gap, height: height)
      if !place.intersection(painter.clip).isEmpty { paint(tile, in: place, isLarge: isLarge, painter) }
    }
  }

  private func paint(_ tile: Tile, in place: Rect, isLarge: Bool, _ inherited: Painter) {
    var painter = inherited
    painter.apply(tile.styling)
    let room = place.width - tile.text.cellWidth - 1
    let label =
      room > 0 ? tile.label.truncated(toCells: room, ellipsis: painter.pass.appearance.ellipsis) : ""
    inherited.write(label, x: place.x, y: place.y)
    let rest = place.inset(by: Insets(left: label.isEmpty ? 0 : label.cellWidth + 1))
    painter.write(tile.text, in: rest, style: isLarge ? painter.style(.muted) : painter.style.adding(.bold))
    for (row, text) in tile.figures.rows.enumerated() where isLarge {
      painter.write(text, x: place.x, y: place.y + 1 + row, style: painter.style.adding(.bold))
    }
    let trend = place.inset(by: Insets(top: isLarge ? 1 + LargeFigures.height : 1))
    guard !trend.isEmpty else { return }
    painter.sparkline(
      tile.trend.resampled(to: trend.width), bounds: node.props, in: trend, style: painter.accent)
  }
}
