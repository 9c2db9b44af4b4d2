extension Excerpt {
  /// Takes the start of some JSON, with one member to a line. What is past the limit of lines is only counted.
  init(indenting json: Value) {
    var room = Self.lineLimit + 1
    let start = json.prefix(takingLines: &room)
    let text = start.json
    self.init(Array((TextDocument(indentingJSON: text)?.text ?? text).utf8))
    omittedLines += json.lineCount - start.lineCount
  }
}

extension Value {
  /// How many lines it takes when it is indented.
  fileprivate var lineCount: Int {
    switch self {
    case .array(let elements) where !elements.isEmpty: elements.reduce(2) { $0 + $1.lineCount }
    case .object(let members) where !members.isEmpty: members.reduce(2) { $0 + $1.value.lineCount }
    default: 1
    }
  }

  /// It without the elements and members that would begin after `room` lines.
  fileprivate func prefix(takingLines room: inout Int) -> Value {
    room -= 1
    var kept: [(String, Value)] = []
    for (name, value) in object ?? [:] {
      guard room > 0 else { break }
      kept.append((name, value.prefix(takingLines: &room)))
    }
    var elements: [Value] = []
    for element in array ?? [] {
      guard room > 0 else { break }
      elements.append(element.prefix(takingLines: &room))
    }
    return object != nil ? .object(Value.Object(kept)) : array != nil ? .array(elements) : self
  }
}
