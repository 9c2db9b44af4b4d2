/// A part of a document that can be shown without the others: it carries the quotes and items that it is in.
struct Block: Sendable {
  enum Content {
    case paragraph([Span])
    case heading([Span], level: Int)
    /// Some or all of the lines of a block of code.
    case code(String, language: String)
    case html(String)
    case rule
    case tableRow([[Span]], columns: [Column], isHeader: Bool)
  }

  enum Marker: Equatable {
    case bullet
    /// A number, or a task's box.
    case text(String)
  }

  struct Container {
    enum Kind {
      case quote
      /// `width` is that of the list's widest marker.
      case item(Marker, width: Int)
    }

    let kind: Kind
    /// Whether this is the first block in it.
    var isNew = true
  }

  struct Column {
    /// The cells of its widest text.
    var width = 1
    var alignment = Alignment.start
  }

  /// Text in one style.
  struct Span {
    var text: String
    var style = Value.Object()
  }

  let content: Content
  /// From the outside in.
  let containers: [Container]
  /// Whether an empty line comes before it.
  let isSetApart: Bool
}
