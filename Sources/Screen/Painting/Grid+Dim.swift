extension Grid {
  /// Dims what is drawn, as behind a dialog.
  package func dim(_ rect: Rect, in appearance: Appearance) {
    let rect = rect.intersection(bounds)
    guard !rect.isEmpty else { return }
    for y in rect.y..<rect.maxY {
      let drawn = Rect(x: 0, y: y, width: extent(ofRow: y), height: 1)
      restyle(rect.intersection(drawn)) {
        $0 = appearance.base.adding($0.attributes.intersection(.strikethrough).union(.dim))
      }
    }
  }
}
