extension ScreenElement {
  /// Whether it covers what is behind it, and keeps the mouse from it.
  final var isOpaque: Bool {
    box.styling.isOpaque || isFloating || (box.border != nil && parent is LayersElement)
  }

  final func paint(_ inherited: Painter) {
    var painter = inherited
    painter.clip = painter.clip.intersection(frame)
    guard !painter.clip.isEmpty else { return }
    painter.apply(box.styling)
    if box.isInvalid { painter.tint(.error) }
    if box.isDisabled { painter.style.attributes.insert(.dim) }
    if isOpaque {
      var ground = painter.style
      ground.attributes.formIntersection(.inverse)
      painter.fill(frame, with: ground)
    }
    if let border = box.border { paint(border, painter) }
    painter.clip = painter.clip.intersection(content)
    if !painter.clip.isEmpty { paintContent(painter) }
  }

  private func paint(_ border: Border, _ painter: Painter) {
    let isLit = isFloating || box.isInvalid || box.styling.color != nil || painter.isFocused(self)
    var line = isLit ? painter.accent : painter.faint
    line.attributes.formIntersection([.dim, .inverse])
    painter.pass.grid.drawBorder(
      frame, border, title: box.title, style: line,
      titleStyle: (isLit ? painter.accent : painter.style).adding(.bold), appearance: painter.pass.appearance,
      clip: painter.clip)
  }
}
