extension Connection {
  /// What a client may do, and how much it may hold.
  package struct Role: Sendable {
    /// The one client that started the run, on standard input or through the library.
    package static let owner = Role(ownsRun: true, unsentLimit: 64 << 20, backlogLimit: 10_000)
    /// One of any number of clients, none of which may harm the others.
    package static let guest = Role(
      ownsRun: false, unsentLimit: 4 << 20, backlogLimit: 100, batchLimit: 100, waitingLimit: 1_000,
      instanceLimit: 100)
    /// A guest who is shown only the pages, with secrets masked.
    package static let onlooker = {
      var role = guest
      role.onlyLooks = true
      return role
    }()

    /// Whether it answers requests for, and may close, features that it has not opened.
    let ownsRun: Bool
    /// How far its reading may fall behind before its requests wait. This comes late, so that a client which
    /// writes all of its requests before it reads any answer is not deadlocked.
    let unsentLimit: Int
    /// How many of its requests may queue for one process plugin before the rest wait.
    let backlogLimit: Int
    var batchLimit: Int?
    var waitingLimit: Int?
    var instanceLimit: Int?
    var onlyLooks = false
    /// How long effects may go on after the end of input.
    package var grace = Duration.seconds(5)
  }
}
