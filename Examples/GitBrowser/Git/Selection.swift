import FacetUI

/// The commit that the user is on. This is all that the two features know of each other.
public struct Selection: Codable, Equatable, Sendable {
  /// The repository that holds it.
  public let repository: Repository
  /// Its hash, or `nil` if there is no commit to be on.
  public let commit: Commit.ID?

  /// Creates what the list publishes; `commit` is `nil` if it is empty.
  public init(repository: Repository, commit: Commit.ID?) {
    self.repository = repository
    self.commit = commit
  }
}

extension Topic<Selection> {
  /// Where the list of commits says which one the user is on.
  public static let selection = Topic("git.selection")
}
