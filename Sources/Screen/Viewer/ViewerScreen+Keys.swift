extension ViewerScreen {
  /// Acts on an input at once, and tells no journal.
  package func handle(_ input: Input) { if exit == nil { _ = route(input, times: 1) } }

  /// Takes what a person did since the last frame: each input waits its turn, is recorded if the run is, and is
  /// acted on.
  ///
  /// A run of one key needs no fresh view in between where that cannot change where it goes.
  public func handle(_ inputs: [ScreenInput]) {
    var (start, end) = (0, 0)
    while start < inputs.count, exit == nil {
      while end < inputs.count, inputs[end] == inputs[start] { end += 1 }
      let (input, times) = (inputs[start], end - start)
      start += hold(input, times: times) ? times : deliver(input, times: times, typedAt: shownMoment)
    }
  }

  /// Acts on the first of a run of equal inputs, or more, and returns how many.
  func deliver(_ input: Input, times: Int, typedAt moment: Int) -> Int {
    if case .key(let key) = input, !viewer.accepts(key, typedAt: moment, isRepeat: false) { return times }
    guard viewer.isRecorded else { return route(input, times: times) }
    // A flow draws and answers host requests between any two inputs, and so must the run that it is to repeat.
    draw()
    defer { viewer.workspace.runQueuedWork() }
    return viewer.recording(.input(input, isSecret: isEditingSecret)) { route(input, times: 1) }
  }

  private func route(_ input: Input, times: Int) -> Int {
    // Keys such as Page Down depend on the size of what they go to.
    let surface = focusedSurface
    if screen.isStale { draw() }
    defer { hasActedSinceFrame = true }
    switch input {
    case .key(let key): return press(key, times: times, in: surface)
    case .paste(let text): surface?.paste(text)
    case .mouse(let mouse): handle(mouse)
    }
    return 1
  }

  /// Offers the first of a run of equal keys, or more, to the controls and the viewer, and returns how many.
  private func press(_ key: Key, times: Int, in surface: Surface?) -> Int {
    guard key == .interrupt || surface?.intercepts(key) != true else { return 1 }
    let path = surface?.focusPath ?? FocusPath(outward: [])
    let used = viewer.claims(key, at: path) ? 0 : surface?.offerToControls(key, times: times) ?? 0
    guard used == 0 else { return used }
    surface?.forgetShown()
    return max(viewer.press(key, at: path, times: times), 1)
  }
}
