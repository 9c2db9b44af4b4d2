extension Node.Kind {
  /// A window on a text of any length, to read.
  public static let textViewer = Node.Kind(rawValue: "textViewer")
  /// A window on a text of any length, to edit.
  public static let documentEditor = Node.Kind(rawValue: "documentEditor")
}

extension Node.Event.Kind {
  /// A part of a document was replaced.
  public static let edit = Node.Event.Kind(rawValue: "edit")
  /// The last step of editing a document is to be taken back.
  public static let undo = Node.Event.Kind(rawValue: "undo")
  /// The last step that was taken back is to be made again.
  public static let redo = Node.Event.Kind(rawValue: "redo")
  /// The backend wants the selected text of a document, for the clipboard.
  public static let copy = Node.Event.Kind(rawValue: "copy")
  /// The next or the previous match of a text in a document is to be selected.
  public static let find = Node.Event.Kind(rawValue: "find")
}
