/// A named channel between the features of one workspace.
///
///     extension Topic<String> { static let chosenCommit = Topic("git.chosenCommit") }
///
/// Two plugins need share only the name and the form of the message, not a Swift type.
public struct Topic<Message: Codable & Sendable>: Hashable, Sendable {
  /// What publishers and subscribers know it by.
  public let name: String

  /// Creates a topic.
  public init(_ name: String) { self.name = name }
}
