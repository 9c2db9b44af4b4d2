extension Files {
  /// Lists a folder of at most 100,000 entries, hidden ones included, in the order of their names.
  ///
  ///     let folders = try await context.request(Files.list(path)).filter(\.isFolder)
  public static func list(_ path: String) -> List { List(path: path) }

  /// The request that ``list(_:)`` makes.
  public struct List: Request, Hashable {
    /// What is in the folder itself, and nothing deeper.
    public typealias Response = [Entry]
    /// Allowed by `files` under `capabilities` in the manifest.
    public static let capability = "files"
    /// Stubs and clients know it as `list`.
    public static let operation = "list"
    /// The folder to list.
    public var path: String
  }

  /// One thing in a folder. A link is described by what it leads to, if that exists.
  public struct Entry: Codable, Hashable, Sendable {
    /// Its name, without the folder's path.
    public var name: String
    /// Whether it can be listed in turn.
    public var isFolder: Bool
    /// Whether it is a symbolic link, which may lead back to a folder around it.
    public var isLink: Bool
    /// The number of bytes in a regular file.
    public var size: Int?
    /// When its contents last changed, if that can be read.
    public var modified: Date?

    /// Creates a part of the answer to a listing, for a handler or a test.
    public init(
      name: String, isFolder: Bool = false, isLink: Bool = false, size: Int? = nil, modified: Date? = nil
    ) {
      self.name = name
      self.isFolder = isFolder
      self.isLink = isLink
      self.size = size
      self.modified = modified
    }

    /// Reads `{name, isFolder, isLink, size, modified}`, of which only the name is needed.
    public init(from decoder: any Decoder) throws {
      let fields = try decoder.fields
      self.init(
        name: try fields.required("name"), isFolder: try fields.optional("isFolder") ?? false,
        isLink: try fields.optional("isLink") ?? false, size: try fields.optional("size"),
        modified: try fields.optional("modified"))
    }
  }
}
