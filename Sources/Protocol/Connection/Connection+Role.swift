extension Connection {
  /// What a client may do, and how much it may hold.
  public struct Role: Sendable {
    /// The one client that started the run, on standard input or through the library.
    public static let owner = Role(ownsRun: true, unsentLimit: 64 << 20, backlogLimit: 10_000)
    /// One of any number of clients, none of which may harm the others.
    public static let guest = Role(
      ownsRun: false, unsentLimit: 4 << 20, backlogLimit: 100, batchLimit: 100, waitingLimit: 1_000,
      instanceLimit: 100)

    /// A guest in a browser, who can do what that person could at a screen.
    public static func tab(of person: Person) -> Role {
      var role = guest
      (role.person, role.seat, role.windowLimit) = (
        person, person.access == .watch ? .besideFirst : .own, 1_000
      )
      role.methods = [.ping, .subscribe, .unsubscribe, .event, .show, .key, .focus, .page, .command, .notice]
      if person.access != .watch { role.methods?.formUnion([.send, .action]) }
      role.messageLimit = person.access == .control ? 8 << 20 : 16 << 10
      // A batch is handled in one go, while every other tab waits.
      role.batchLimit = 5
      return role
    }

    /// The owner's tab where that is the first viewer, as in a flow.
    package static var firstTab: Role {
      var role = tab(of: .owner)
      role.seat = .besideFirst
      return role
    }

    /// The owner, at a window on this machine. Unless that is the run's first front end, it cannot end the run.
    public static func window(on host: WorkspaceHost) -> Role {
      var role = host.hasFrontend ? tab(of: .owner) : owner
      (role.seat, role.grace, role.isWindow) = (.firstFree, .zero, true)
      return role
    }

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
    var person = Person.owner
    /// Whether it shows a person the notices, which are then not printed, and leaves a feature's exit to the host.
    var isWindow = false
    /// With none, the client says in `initialize`.
    var seat: Workspace.Seat?
    /// What it may call, with views but no states. Any method that is added later is refused. With none, it may call all.
    var methods: Set<Method>?
    /// The most rows that it may have built for one list.
    var windowLimit: Int?
    /// The most bytes that its transport takes in one message.
    public var messageLimit = 16 << 20
    /// How long effects may go on after the end of input.
    package var grace = Duration.seconds(5)
  }
}
