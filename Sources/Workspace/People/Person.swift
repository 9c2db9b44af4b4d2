/// Who is at a viewer. A backend that knows its users makes one for each.
///
///     Person(name: "alice", groups: ["oncall"], access: .control)
public struct Person: Hashable, Sendable {
  /// How much a person may do.
  public struct Access: Hashable, Sendable {
    /// Its name in a config and in the protocol.
    public let name: String

    /// Sees what the first viewer's pages show.
    public static let watch = Access(name: "watch")
    /// Has a viewer of their own, in which they move, filter, sort, drill down and pick among options.
    public static let browse = Access(name: "browse")
    /// Does all that `allow` leaves them.
    public static let control = Access(name: "control")

    /// Every level, from the least to the most.
    public static let all = [watch, browse, control]
  }

  /// Whoever started the run. They can edit its config, so no `allow` keeps anything from them.
  public static let owner = {
    var owner = Person(name: "owner", access: .control)
    owner.isOwner = true
    return owner
  }()

  /// What stands for the person in a reference, as in `${viewer.name}`, unless a feature has that id.
  package static let referenceName = "viewer"

  /// What `allow`, notices and the action log call them.
  public let name: String
  /// More names by which `allow` may list them.
  public let groups: [String]
  /// How much they may do.
  public let access: Access

  package private(set) var isOwner = false

  /// Creates a person, who is never the ``owner``, whatever their name.
  public init(name: String, groups: [String] = [], access: Access) {
    (self.name, self.groups, self.access) = (name, groups, access)
  }

  /// The name under which their own instance of a feature is saved.
  package func savedName(of feature: String) -> String { isOwner ? feature : "\(feature)\t\(name)" }

  /// Takes a ``savedName(of:)`` apart. The owner's has no person.
  package static func parts(ofSavedName name: String) -> (feature: String, person: String?) {
    let parts = name.split(separator: "\t", maxSplits: 1).map(String.init)
    return (parts.first ?? "", parts.dropFirst().first)
  }

  /// Whether an `allow` lets them in. Where there is none, all are.
  func isAmong(_ allowed: [String]?) -> Bool {
    isOwner || allowed?.contains { $0 == name || groups.contains($0) } ?? true
  }
}
