import FacetCYAML

/// libyaml's event parser, behind Swift types.
struct EventParser {
  struct Event {
    enum Kind {
      case documentStart, collectionEnd, streamEnd
      case alias(String)
      case scalar(String, isPlain: Bool, tag: String?)
      case collectionStart(isMapping: Bool, isFlow: Bool)
    }

    var kind: Kind
    var anchor: String?
    var location: TextLocation
    /// How many Unicode scalars of the source come before its end.
    var end: Int
  }

  private let source: SourceFile
  private let parser: UnsafeMutablePointer<yaml_parser_t>

  /// Lends `body` a parser, which must not outlive the call.
  static func parse<Result>(_ source: SourceFile, with body: (EventParser) throws(Diagnostics) -> Result)
    throws(Diagnostics) -> Result
  {
    let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    let input = UnsafeMutablePointer<UInt8>.allocate(capacity: source.bytes.count + 1)
    defer {
      parser.deallocate()
      input.deallocate()
    }
    input.initialize(from: source.bytes, count: source.bytes.count)
    guard yaml_parser_initialize(parser) == 1 else { throw Diagnostics("out of memory", at: source.start) }
    defer { yaml_parser_delete(parser) }
    yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING)
    yaml_parser_set_input_string(parser, input, source.bytes.count)
    return try body(EventParser(source: source, parser: parser))
  }

  func next() throws(Diagnostics) -> Event {
    while true {
      var raw = yaml_event_t()
      guard yaml_parser_parse(parser, &raw) == 1 else { throw Diagnostics([failure.diagnostic]) }
      defer { yaml_event_delete(&raw) }
      if let event = event(from: raw) { return event }
    }
  }

  private func event(from raw: yaml_event_t) -> Event? {
    func event(_ kind: Event.Kind, anchor: UnsafeMutablePointer<UInt8>? = nil) -> Event {
      Event(kind: kind, anchor: string(anchor), location: location(raw.start_mark), end: raw.end_mark.index)
    }
    switch raw.type {
    case YAML_SCALAR_EVENT:
      let scalar = raw.data.scalar
      let text = String(
        decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
      let isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE
      return event(.scalar(text, isPlain: isPlain, tag: string(scalar.tag)), anchor: scalar.anchor)
    case YAML_SEQUENCE_START_EVENT:
      let start = raw.data.sequence_start
      let isFlow = start.style == YAML_FLOW_SEQUENCE_STYLE
      return event(.collectionStart(isMapping: false, isFlow: isFlow), anchor: start.anchor)
    case YAML_MAPPING_START_EVENT:
      let start = raw.data.mapping_start
      let isFlow = start.style == YAML_FLOW_MAPPING_STYLE
      return event(.collectionStart(isMapping: true, isFlow: isFlow), anchor: start.anchor)
    case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: return event(.collectionEnd)
    case YAML_ALIAS_EVENT: return event(.alias(string(raw.data.alias.anchor) ?? ""))
    case YAML_DOCUMENT_START_EVENT: return event(.documentStart)
    case YAML_STREAM_END_EVENT, YAML_NO_EVENT: return event(.streamEnd)
    default: return nil
    }
  }

  private var failure: SyntaxFailure {
    let state = parser.pointee
    let problem = state.problem.map { String(cString: $0) } ?? "out of memory"
    guard state.error != YAML_READER_ERROR else {
      return .unreadable(problem: problem, offset: state.problem_offset, source: source)
    }
    let context = state.context.map { (String(cString: $0), location(state.context_mark)) }
    return .malformed(problem: problem, at: location(state.problem_mark), context: context)
  }

  private func location(_ mark: yaml_mark_t) -> TextLocation {
    TextLocation(source: source, line: mark.line + 1, column: mark.column + 1)
  }

  private func string(_ pointer: UnsafeMutablePointer<UInt8>?) -> String? {
    pointer.map { String(cString: $0) }
  }
}
