/// Requests to the backend that shows the feature. Needs the capability `host`.
///
///     try await context.request(HostApp.exit(output: commit + "\n"))
///
/// A backend that cannot do one fails it with `unavailable`.
public enum HostApp {
  /// Saves, closes the interface, prints `output` on stdout and exits.
  public static func exit(status: Int = 0, output: String? = nil) -> Exit {
    Exit(status: status, output: output)
  }

  /// Hands the terminal to a program until it ends.
  public static func run(_ command: Program.Command, directory: String? = nil) -> Run {
    Run(command: command, directory: directory)
  }

  /// Opens a file in the user's `$VISUAL` or `$EDITOR`.
  public static func edit(path: String) -> Edit { Edit(path: path) }

  /// Lets the user change text in `$VISUAL` or `$EDITOR`. Fails if the editor does.
  public static func edit(text: String, fileExtension: String? = nil) -> EditText {
    EditText(text: text, fileExtension: fileExtension)
  }

  /// Puts text on the clipboard.
  public static func copy(_ text: String) -> Copy { Copy(text: text) }

  /// Moves the focus to a feature, to a node with an id, or to a node of another feature.
  public static func focus(feature: String? = nil, node: String? = nil) -> Focus {
    Focus(feature: feature, node: node)
  }

  /// The request that ``exit(status:output:)`` makes.
  public struct Exit: Request, Hashable {
    /// Nothing: an answer means that the backend has accepted it.
    public typealias Response = Done
    /// Allowed by `host` under `capabilities` in the manifest.
    public static let capability = "host"
    /// Stubs and clients know it as `exit`.
    public static let operation = "exit"
    /// The exit status, from 0 to 255.
    public var status: Int
    /// What to print on stdout, as it is.
    public var output: String?
  }

  /// The request that ``run(_:directory:)`` makes.
  public struct Run: Request, Hashable {
    /// The program's exit status.
    public typealias Response = Int
    /// Allowed by `host` under `capabilities` in the manifest.
    public static let capability = "host"
    /// Stubs and clients know it as `run`.
    public static let operation = "run"
    /// What to run.
    public var command: Program.Command
    /// Its working directory, if not Facet's own.
    public var directory: String?
    /// Variables that it gets on top of Facet's own.
    public var environment: [String: String]?
  }

  /// The request that ``edit(path:)`` makes.
  public struct Edit: Request, Hashable {
    /// The editor's exit status.
    public typealias Response = Int
    /// Allowed by `host` under `capabilities` in the manifest.
    public static let capability = "host"
    /// Stubs and clients know it as `edit`.
    public static let operation = "edit"
    /// The file to open.
    public var path: String
  }

  /// The request that ``edit(text:fileExtension:)`` makes.
  public struct EditText: Request, Hashable {
    /// The text as the user left it.
    public typealias Response = String
    /// Allowed by `host` under `capabilities` in the manifest.
    public static let capability = "host"
    /// Stubs and clients know it as `editText`.
    public static let operation = "editText"
    /// The text to start with.
    public var text: String
    /// The temporary file's extension, such as `md`, from which editors choose a mode.
    public var fileExtension: String?
  }

  /// The request that ``copy(_:)`` makes.
  public struct Copy: Request, Hashable {
    /// Nothing: an answer means that the text was sent, not that it arrived.
    public typealias Response = Done
    /// Allowed by `host` under `capabilities` in the manifest.
    public static let capability = "host"
    /// Stubs and clients know it as `copy`.
    public static let operation = "copy"
    /// The text for the clipboard.
    public var text: String
  }

  /// The request that ``focus(feature:node:)`` makes.
  public struct Focus: Request, Hashable {
    /// Nothing: an answer means that it succeeded.
    public typealias Response = Done
    /// Allowed by `host` under `capabilities` in the manifest.
    public static let capability = "host"
    /// Stubs and clients know it as `focus`.
    public static let operation = "focus"
    /// The id of a feature instance; the one that asks if `nil`.
    public var feature: String?
    /// The id of one of its nodes; whichever had the focus there if `nil`.
    public var node: String?
  }
}

extension HostApp.Exit {
  /// Reads `{status, output}`. By default they are 0 and nothing.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(status: try fields.optional("status") ?? 0, output: try fields.optional("output"))
  }

  /// The status, if a process can exit with it.
  package func checkedStatus() throws(FacetError) -> Int32 {
    guard (0...255).contains(status) else {
      throw FacetError(.invalid, "an exit status must be from 0 to 255, not \(status)")
    }
    return Int32(status)
  }
}
