/// Something that the workspace itself shows above the panes: the palette, the help, a form, a question or a job's
/// output. A front end draws its nodes and runs their controls, as it does a feature's.
public class Overlay: NodeSource {
  /// What an overlay is for.
  public struct Kind: Hashable, Sendable {
    /// Its name in the protocol.
    public let name: String

    /// Everything that can be done, narrowed by typing.
    public static let palette = Kind(name: "palette")
    /// The keys that work.
    public static let help = Kind(name: "help")
    /// The arguments of an action.
    public static let form = Kind(name: "form")
    /// Something to agree to or refuse.
    public static let question = Kind(name: "question")
    /// What a job has printed.
    public static let job = Kind(name: "job")
  }

  /// What it is for.
  public let kind: Kind
  /// What its frame says.
  public let title: String
  /// Differs from that of every other overlay that its viewer has had.
  public private(set) var id = 0
  /// The node that has the focus, for a front end to say.
  public var focusedNode: String? { didSet { viewer?.noteChange() } }

  /// The width in cells that suits its content.
  package let width: Int
  private(set) weak var viewer: Viewer?

  init(_ kind: Kind, title: String, width: Int) { (self.kind, self.title, self.width) = (kind, title, width) }

  /// Its view as it is now.
  public var root: Node { Node(id: "overlay", kind: .stack) }

  /// Delivers an event to a node of its view. One that comes after it has closed is refused.
  public final func dispatch(_ event: Node.Event) throws(FacetError) {
    guard let viewer, viewer.overlay === self else {
      throw FacetError(.notFound, "nothing was done, as \(title.quoted) has closed")
    }
    viewer.noteChange()
    try receive(event)
  }

  /// Closes it, as Escape does.
  public final func close() { if viewer?.overlay === self { viewer?.overlay = nil } }

  /// Says how many rows its content can have at most.
  package func fit(rows: Int) {}

  /// The keys that it takes ahead of its controls.
  var keys: [Key] { [] }
  var hints: [KeyHint] { [KeyHint("esc", "close")] }

  func press(_ key: Key, at path: FocusPath) {}
  func receive(_ event: Node.Event) throws(FacetError) {}

  final func attach(to viewer: Viewer) {
    viewer.noteChange()
    (self.viewer, id) = (viewer, viewer.changeCount)
  }
}
