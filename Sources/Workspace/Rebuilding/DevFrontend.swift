import FacetSystem

/// A tool's side of `facet dev`, beside the backends that show it.
package struct DevBackend: Backend {
  private let session: DevSession

  package init(_ session: DevSession) { self.session = session }

  package var name: String { "dev" }
  package var savesState: Bool { false }

  package func start(on host: WorkspaceHost) throws -> any Frontend { try DevFrontend(session, on: host) }
}

/// Takes up where the last build left off, says how the next is going, and leaves that one a handover.
private final class DevFrontend: Frontend {
  let exitStatus: Int32? = nil

  private unowned let host: WorkspaceHost
  private let session: DevSession
  private let watcher: FileWatcher
  private var build: DevSession.Build
  /// The viewers that have heard of that.
  private var told: Set<ViewerID> = []
  private var hasBegun = false
  /// Those that had the focus, and have yet to appear.
  private var soughtControls: [String: ControlMark] = [:]
  /// The latest for each key. They are noted as the run goes, as a tab's viewer has gone by the end of it.
  private var resumingScopes: [String: Scope] = [:]
  private var place: Handover.Place?

  init(_ session: DevSession, on host: WorkspaceHost) throws(FacetError) {
    (self.session, self.host) = (session, host)
    do {
      watcher = try FileWatcher(paths: [session.buildFile])
    } catch {
      throw error.failure("cannot watch for builds")
    }
    build = session.build
    host.factory.handover?.warnings.forEach(host.warn)
    guard let viewer = localViewer else { return }
    viewer.resume(as: "local")
    guard let place = host.factory.handover?.place else { return }
    viewer.open(address: place.address, isQuiet: true)
    if let id = place.focusedFeature, viewer.shownPage?.features.contains(id) == true { viewer.reveal(id) }
    if place.isZoomed, viewer.offers(.zoom) { viewer.toggleZoom() }
    soughtControls = place.controls
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) { waits.wake(whenReadable: watcher.descriptor.number) }

  func takeInput(ready: [Int32]) {
    guard ready.contains(watcher.descriptor.number), watcher.takeChange() else { return }
    (build, told) = (session.build, [])
    if case .failed(let errors) = build, !host.hasTerminal {
      try? Descriptor.standardError.write(errors + "\n")
    }
  }

  func show() {
    for scope in viewers.map(\.scope) { if let key = scope.resumeKey { resumingScopes[key] = scope } }
    // A crash leaves no handover, so the next build goes on from this one.
    if !exchange(&hasBegun, with: true) {
      finish()
      close()
    }
    seekControls()
    // An error quotes the source, which is for nobody else to see.
    for viewer in viewers where viewer.person.isOwner && told.insert(viewer.id).inserted {
      viewer.show(build)
      host.wake()
    }
  }

  func finish() { place = localViewer.map(place(of:)) }

  /// The features have stopped, so no action comes after their states are taken.
  func close() {
    guard let first = host.workspace?.firstScope else { return }
    var handover = Handover(
      others: host.factory.handover?.others ?? [:], place: place, notes: .object(host.notesForNextBuild))
    handover.first = handover.states(of: first.instances)
    for (key, scope) in resumingScopes { handover.others[key] = handover.states(of: scope.instances) }
    do { try session.leave(handover) } catch { host.warn("the next build will start afresh: \(error)") }
  }

  private var viewers: [Viewer] { host.workspace?.viewers.map(\.object) ?? [] }

  /// That of a terminal or a window, rather than of a tab or a script.
  private var localViewer: Viewer? {
    viewers.first { $0.controls != nil }
      ?? viewers.first { $0.isShown && $0.ownsRun && $0.person.isOwner }
  }

  private func place(of viewer: Viewer) -> Handover.Place {
    var controls = soughtControls
    for pane in viewer.visibleFeatures where controls[pane.id] == nil {
      let id = viewer.controls?.focusedNode(in: pane) ?? pane.focusedNode
      controls[pane.id] = id.flatMap { ControlMark($0, in: pane.root) }
    }
    return Handover.Place(
      address: viewer.address(withCursors: true), focusedFeature: viewer.focusedID, isZoomed: viewer.isZoomed,
      controls: controls
    )
  }

  /// A control may appear only once its data has come. It is sought until the person does something else.
  private func seekControls() {
    guard !soughtControls.isEmpty, let viewer = localViewer else { return }
    guard viewer.inputCount == 0 else {
      soughtControls = [:]
      return
    }
    let focused = viewer.focusedID
    for pane in viewer.visibleFeatures {
      guard let id = soughtControls[pane.id]?.find(in: pane.root) else { continue }
      soughtControls[pane.id] = nil
      guard viewer.controls != nil || pane.id == focused else { continue }
      try? viewer.moveFocus(to: pane.id, node: id)
      host.wake()
    }
    if let focused, focused != viewer.focusedID { viewer.reveal(focused) }
  }
}

extension Viewer {
  fileprivate func show(_ build: DevSession.Build) {
    board.dismiss { $0.kind == .build || $0.kind == .failedBuild }
    switch build {
    case .idle: break
    case .running: _ = board.post(.build, label: "Building", text: "the source has changed")
    case .failed(let errors): _ = board.post(.failedBuild, label: "Build failed", text: errors)
    }
    noteChange()
  }
}
