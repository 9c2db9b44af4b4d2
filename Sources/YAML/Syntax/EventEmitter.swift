import FacetCYAML

/// libyaml's emitter, behind Swift types. It writes one document, and folds no line.
struct EventEmitter {
  private final class Output {
    var bytes: [UInt8] = []
  }

  private let emitter: UnsafeMutablePointer<yaml_emitter_t>

  /// Lends `body` an emitter for one node, and returns the text.
  static func emit(_ body: (EventEmitter) -> Void) -> String {
    let (pointer, output) = (UnsafeMutablePointer<yaml_emitter_t>.allocate(capacity: 1), Output())
    yaml_emitter_initialize(pointer)
    defer {
      yaml_emitter_delete(pointer)
      pointer.deallocate()
    }
    let write: @convention(c) (UnsafeMutableRawPointer?, UnsafeMutablePointer<UInt8>?, Int) -> Int32 = {
      guard let output = $0 else { return 0 }
      Unmanaged<Output>.fromOpaque(output).takeUnretainedValue().bytes += UnsafeBufferPointer(
        start: $1, count: $2)
      return 1
    }
    yaml_emitter_set_output(pointer, write, Unmanaged.passUnretained(output).toOpaque())
    yaml_emitter_set_unicode(pointer, 1)
    yaml_emitter_set_width(pointer, -1)
    let emitter = EventEmitter(emitter: pointer)
    emitter.send { yaml_stream_start_event_initialize($0, YAML_UTF8_ENCODING) }
    emitter.send { yaml_document_start_event_initialize($0, nil, nil, nil, 1) }
    body(emitter)
    emitter.send { yaml_document_end_event_initialize($0, 1) }
    return String(decoding: output.bytes, as: UTF8.self)
  }

  /// Unless `isQuoted`, libyaml quotes it only where the syntax calls for that.
  func scalar(_ text: String, isQuoted: Bool = false) {
    let style = isQuoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE
    // An empty array may have no address.
    var bytes = Array(text.utf8) + [0]
    send { yaml_scalar_event_initialize($0, nil, nil, &bytes, Int32(clamping: text.utf8.count), 1, 1, style) }
  }

  func sequence(isFlow: Bool, _ elements: () -> Void) {
    let style = isFlow ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE
    send { yaml_sequence_start_event_initialize($0, nil, nil, 1, style) }
    elements()
    send(yaml_sequence_end_event_initialize)
  }

  func mapping(isFlow: Bool, _ keysAndValues: () -> Void) {
    let style = isFlow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE
    send { yaml_mapping_start_event_initialize($0, nil, nil, 1, style) }
    keysAndValues()
    send(yaml_mapping_end_event_initialize)
  }

  /// Events come in order and a string is valid UTF-8, so only a lack of memory can make this fail.
  private func send(_ initialize: (UnsafeMutablePointer<yaml_event_t>) -> Int32) {
    var event = yaml_event_t()
    precondition(
      initialize(&event) == 1 && yaml_emitter_emit(emitter, &event) == 1, "libyaml is out of memory")
  }
}
