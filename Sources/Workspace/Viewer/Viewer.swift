/// A workspace as one person has it. Only the workspace's thread may use it.
///
/// It decides everything that is not drawing: the page, the focus, what a key does, the palette, the help, forms,
/// questions and notices. A front end draws its nodes, runs their controls, and passes on the rest.
public final class Viewer {
  /// Answers a host request on the workspace's thread, now or later.
  package typealias HostResponder = (Call, _ answer: @escaping (Result<Answer, any Error>) -> Void) -> Void

  /// The features, in the order of the config.
  public private(set) var features: [Pane] = []
  /// The pages of the config, or else one for each feature.
  public private(set) var pages: [WorkspacePage] = []
  /// Goes up when `features` and `pages` may have changed, as on a reload, and should be read again.
  public private(set) var revision = 0
  /// What the workspace itself shows above the panes. It takes the keys until it closes.
  public internal(set) var overlay: Overlay? { didSet { noteChange() } }
  /// Goes up when something comes that a person must see before their keys count, such as a question.
  public internal(set) var moment = 0

  /// Whose it is.
  public let person: Person

  package let workspace: Workspace
  /// Whether somebody sees its pages. One that only keeps the features running is not, and is asked no questions.
  public var isShown = true
  /// Whether its person started the run, and so may end it, and may trust a changed config.
  package var ownsRun = true
  /// The front end, if that runs the controls in this process and records its own input.
  package weak var controls: (any Controls)?
  package var onReload: (Workspace.Reload) -> Void = { _ in }
  /// Hears each warning that it is to show.
  package var onWarning: (String) -> Void = { _ in }
  /// Goes up with anything that a front end would draw.
  package private(set) var changeCount = 0

  let id: ViewerID
  let scope: Scope
  private(set) var permissions: Permissions
  var place = Place()
  /// The features that run only because it is on their page, or has come through it.
  var visited: [FeatureInstance] = []
  /// A link that waits for the rows and options that it names.
  var opening: LinkOpening?
  /// What was typed into a form whose action has yet to succeed.
  var draft: FormDraft?
  /// Goes up with each thing that its person does.
  var inputCount = 0
  var board = NoticeBoard()
  var quitStatus: Int32?
  /// The last doubt about a row that its person was shown.
  var toldDoubt: String?
  /// The title of the page on which a recording has it.
  var recordedPage: String?
  private(set) var commandsByKey: [Key: WorkspaceCommand] = [:]

  /// Also the instances that other viewers have opened, which can be named but are not listed.
  private var featuresByID: [String: Pane] = [:]
  private var followed: Configuration?
  private var changed: [Pane] = []
  private var takenCount = 0
  private var responders: [ObjectIdentifier: HostResponder] = [:]

  init(_ workspace: Workspace, id: ViewerID, scope: Scope, person: Person) {
    (self.workspace, self.id, self.scope, self.person) = (workspace, id, scope, person)
    permissions = Permissions(of: person, in: workspace.factory.configuration)
    followInstances()
    if let title = factory.startPage { try? show(page: title) }
    followJobs()
    takenCount = changeCount
  }

  deinit {
    workspace.viewers.removeAll { $0.refers(to: self) }
    scope.viewers.removeAll { $0.refers(to: self) }
    opening?.timer.cancel()
    visit([])
    workspace.release(scope)
  }

  /// Whether it shows the first viewer's features, and can change nothing.
  package var onlyLooks: Bool { person.access == .watch }
  /// Hides credentials from those who may not act.
  package func masking(_ text: String) -> String {
    permissions.mayAct ? text : workspace.secrets.masking(text)
  }

  package var factory: WorkspaceFactory { workspace.factory }
  package var configuration: Configuration { workspace.factory.configuration }
  /// What each frame asks of the configuration, without a copy of the rest.
  package var pointing: (usesMouse: Bool, cursorFollowsFocus: Bool) {
    (workspace.factory.configuration.usesMouse, workspace.factory.configuration.cursorFollowsFocus)
  }

  /// The status to exit with, once its person has quit or a feature has asked to.
  public var exitStatus: Int32? { quitStatus ?? workspace.exitRequest.map { Int32($0.status) } }

  /// The feature with an id.
  public func feature(_ id: String) throws(FacetError) -> Pane {
    guard let feature = featuresByID[id] else {
      throw FacetError(.notFound, "unknown feature \(id.quoted)\(id.suggestion(from: features.map(\.id)))")
    }
    return feature
  }

  /// Whether there may be something new to draw since ``takeChanged()``.
  ///
  /// Until that is called, further changes merge and wake nobody. So a backend can put off its next frame.
  public var hasChanges: Bool {
    takenCount != changeCount || !workspace.notices.isEmpty
  }

  /// The features whose state or view has changed since the last call. It brings ``notices`` up to date too.
  public func takeChanged() -> [Pane] {
    workspace.distributeNews()
    takenCount = changeCount
    for feature in changed { feature.hasChanged = false }
    return exchange(&changed, with: [])
  }

  /// Stops every feature and saves its state. Throws if that last save fails. A host does this by itself.
  package func shutDown() throws(FacetError) { try workspace.shutDown() }

  package func log(_ message: @autoclosure () -> String) { workspace.trace.log(message()) }

  func noteChange() { changeCount += 1 }

  /// Returns a function that any thread may call, to have `work` done between inputs.
  func later(_ work: @escaping (Viewer) -> Void) -> @Sendable () -> Void {
    workspace.queue.callback { [weak self] in self.map(work) }
  }

  // MARK: Host requests

  /// Has this viewer answer a ``HostApp`` request, on the workspace's thread.
  ///
  /// A request goes to the viewer whose input led to it, or else to the first that answers its kind. `Exit`, `Focus`
  /// and `Notify` are answered already.
  ///
  ///     viewer.answer(HostApp.Copy.self) { request, _ in
  ///       print(request.text)
  ///       return Done()
  ///     }
  public func answer<Asked: Request>(
    _ type: Asked.Type, with handler: @escaping (Asked, _ feature: String) throws -> Asked.Response
  ) {
    answerLater(type) { request, feature, reply in reply(Result { try handler(request, feature) }) }
  }

  /// Like ``answer(_:with:)``, for an answer that takes time. The handler calls `reply` once.
  public func answerLater<Asked: Request>(
    _ type: Asked.Type,
    with handler:
      @escaping (Asked, _ feature: String, _ reply: @escaping (Result<Asked.Response, any Error>) -> Void) ->
      Void
  ) {
    responders[ObjectIdentifier(type)] = { call, answer in
      guard let request = call.request as? Asked else { return }
      handler(request, call.feature) { answer($0.map { Answer($0) }) }
    }
  }

  func responder(to call: Call) -> HostResponder? {
    if let own = responders[ObjectIdentifier(type(of: call.request))] { return own }
    guard isShown, !onlyLooks, let request = call.request as? HostApp.Focus else { return nil }
    return { [self] _, answer in
      answer(
        Result { try moveFocus(to: request.feature ?? call.feature, node: request.node) }.map {
          Answer(Done())
        })
    }
  }

  // MARK: Instances of its own

  /// Starts another instance of a plugin. It is never saved: whoever opens it keeps its snapshots.
  package func open(
    plugin: String, settings: Value.Object, snapshot: Snapshot?, as name: String? = nil,
    key: LastingKey? = nil,
    willStart: (_ id: String) -> Void = { _ in }
  ) throws(FacetError) -> Pane {
    let instance = try workspace.open(
      plugin: plugin, settings: settings, snapshot: snapshot, as: name, key: key, for: self,
      willStart: willStart)
    return try feature(instance.id)
  }

  /// Stops a feature, and saves it if it persists.
  package func close(_ id: String) throws(FacetError) {
    try recording(.close(feature: id)) { () throws(FacetError) in try workspace.close(feature(id).instance) }
  }

  /// The instances that this viewer has opened.
  package var openedFeatures: [Pane] { features.filter { $0.instance.owner == id } }

  // MARK: What the workspace calls

  /// Catches up with instances that have started or stopped. The views of the others stay.
  func followInstances() {
    if followed != configuration { permissions = Permissions(of: person, in: configuration) }
    let shown = permissions.pages(
      among: configuration.shownPages { scope.instance($0.id)?.title ?? $0.title })
    // All but the owner get only the features that are on their pages.
    let placed = person.isOwner ? nil : Set(shown.flatMap(\.features))
    let panes = scope.visibleInstances.filter { placed?.contains($0.id) ?? true }.map { instance in
      featuresByID[instance.id].flatMap { $0.instance === instance ? $0 : nil } ?? Pane(instance, of: self)
    }
    guard
      panes.count != featuresByID.count || panes.contains(where: { featuresByID[$0.id] !== $0 })
        || followed != configuration || pages != shown
    else { return }
    featuresByID = Dictionary(panes.map { ($0.id, $0) }) { first, _ in first }
    changed.removeAll { featuresByID[$0.id] !== $0 }
    features = panes.filter { $0.instance.owner == nil || $0.instance.owner == id }
    for pane in panes { pane.follow(permissions) }
    place.follow(from: pages, to: shown)
    (pages, followed) = (shown, configuration)
    let bindings = WorkspaceCommand.allCases.flatMap { command in keys(of: command).map { ($0, command) } }
    commandsByKey = Dictionary(bindings) { first, _ in first }
    revision += 1
    noteMove()
  }

  func noteChange(of pane: Pane) {
    if !exchange(&pane.hasChanged, with: true) { changed.append(pane) }
    noteChange()
  }

  func maySee(_ feature: String) -> Bool { person.isOwner || featuresByID[feature] != nil }
}

/// A front end in this process that keeps the focus among a pane's controls itself.
package protocol Controls: AnyObject {
  /// In the overlay, for `nil`.
  func focusPath(in pane: Pane?) -> FocusPath
  func focusedNode(in pane: Pane) -> String?
  func focus(node: String, in pane: Pane) throws(FacetError)
  /// Does what only a screen can: `nextFocus`, `previousFocus` and `suspend`.
  func perform(_ command: WorkspaceCommand)
  /// Where else the workspace can be seen, for the help.
  var addresses: [(label: String, url: String)] { get }
}
