extension ViewerScreen {
  /// Where the last drawing wrapped a line of text over several rows.
  package var wrappedLines: [WrappedLine] {
    let surfaces = visiblePanes.map(\.surface) + (notices.isEmpty ? [] : [screen.noticeSurface])
    return (surfaces + (overlay.map { [$0.surface] } ?? [])).flatMap(\.wrappedLines)
  }
}
