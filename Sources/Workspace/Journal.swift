/// Is told what happens in a run, so that it can be played again.
package protocol Journal: Sendable {
  /// Called before the features start, to see their requests and to fix their random numbers.
  func prepare(_ options: inout Workspace.Options)

  /// Called by the backend just before it acts on an input.
  func record(_ entry: JournalEntry)

  /// Called as the workspace shuts down, while its features can still be read.
  func conclude(_ workspace: Workspace)
}

package enum JournalEntry: Sendable {
  /// `isSecret` if a secure field has the focus.
  case input(Input, isSecret: Bool)
  /// Also the size at the start.
  case resize(columns: Int, rows: Int)
  case send(feature: String, action: String, arguments: Value.Object)
  case event(feature: String, Event)
}
