/// Is told what happens in a run, so that it can be played again. All calls come from the workspace's thread.
package protocol Journal: Sendable {
  /// Called before the features start, to see their requests and to fix their time and random numbers.
  func prepare(_ options: inout Workspace.Options)

  /// Called once they have started.
  func begin(_ viewer: Viewer)

  /// Called just before the backend acts on an input, which may crash the program.
  func willAct(on entry: JournalEntry, in viewer: Viewer)

  /// Called just after. An input that was refused has changed nothing.
  func didAct(in viewer: Viewer, wasRefused: Bool)

  /// Called by a backend that has a screen, before it shuts down. There is a `status` if an input or a
  /// feature ended the run.
  func noteEnding(screen: [String], status: Int32?)

  /// Whether it holds back no effect, if it runs them itself.
  var isAtRest: Bool { get }
  /// Called as the workspace shuts down, while its features can still be read.
  func conclude(_ viewer: Viewer)
}

extension Journal {
  package var isAtRest: Bool { true }
}

package enum JournalEntry: Sendable {
  /// `isSecret` if a secure field has the focus.
  case input(Input, isSecret: Bool)
  /// Also the size at the start.
  case resize(columns: Int, rows: Int)
  case send(feature: String, action: String, arguments: Value.Object, row: String? = nil)
  case event(feature: String, Node.Event)
  case open(Configuration.Instance, Snapshot?)
  case close(feature: String)
  /// A named person has come to the page with this title.
  case page(String)
}

extension Viewer {
  package var isRecorded: Bool { workspace.factory.journal != nil }

  /// What tells apart the viewers of one named person. A tab that is reloaded keeps it.
  package var tabKey: String { scope.resumeKey ?? "\(scope.id)" }

  /// Tells any journal that a named person has come to a page, as their features start only then.
  package func recordPage() {
    guard isRecorded, !person.isOwner, let title = shownPage?.title,
      exchange(&recordedPage, with: title) != title
    else { return }
    recording(.page(title)) { startVisibleFeatures() }
  }

  /// Starts the features of its page, as drawing them would.
  package func startVisibleFeatures() { for feature in visibleFeatures { _ = feature.running } }

  /// Does what a feature was sent, and tells any journal, unless the front end tells it of the inputs themselves.
  func recordingOutcome<Outcome>(
    _ entry: @autoclosure () -> JournalEntry, _ act: () throws(FacetError) -> Outcome
  )
    throws(FacetError) -> Outcome
  {
    try controls == nil ? recording(entry(), act) : act()
  }

  /// Acts on an input, and tells the journal if there is one.
  package func recording<Outcome, Failure>(
    _ entry: @autoclosure () -> JournalEntry, _ act: () throws(Failure) -> Outcome
  ) throws(Failure) -> Outcome {
    guard let journal = workspace.factory.journal, !onlyLooks else { return try act() }
    let entry = entry()
    if case .send(let id, let action, let arguments, _) = entry {
      workspace.noteSecrets(in: arguments, of: action, sentTo: id)
    }
    journal.willAct(on: entry, in: self)
    var wasRefused = true
    defer { journal.didAct(in: self, wasRefused: wasRefused) }
    let outcome = try act()
    wasRefused = false
    return outcome
  }
}
