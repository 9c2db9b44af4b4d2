import FacetUI

/// What a plugin's program is asked to do.
enum PluginCall {
  case initialize
  case send(Manifest.Action)
  case event(Node.Event)
  /// Something that has come of one of its orders.
  case deliver(tag: String)

  var method: String {
    switch self {
    case .initialize: "initialize"
    case .send: "send"
    case .event: "event"
    case .deliver: "deliver"
    }
  }

  /// What a message calls it.
  var summary: String {
    switch self {
    case .initialize: "'initialize'"
    case .send(let action): "the action \(action.name.quoted)"
    case .event(let event): "the event \(event.kind.rawValue.quoted) on \(event.target.quoted)"
    case .deliver(let tag): "the delivery for \(tag.quoted)"
    }
  }

  /// What a recording calls it.
  var name: Value {
    switch self {
    case .initialize: "initialize"
    case .send(let action): ["action": .string(action.name)]
    case .event(let event): ["event": .string(event.kind.rawValue), "target": .string(event.target)]
    case .deliver(let tag): ["deliver": .string(tag)]
    }
  }

  var isInitialize: Bool { if case .initialize = self { true } else { false } }

  var isAction: Bool { if case .send = self { true } else { false } }

  var event: Node.Event? { if case .event(let event) = self { event } else { nil } }

  var isDelivery: Bool { if case .deliver = self { true } else { false } }

  /// Whether it is made with no deliberate act of the user's.
  var isIncidental: Bool { event?.isIncidental ?? isDelivery }
}

extension Node.Event {
  /// Whether a backend sends it with no deliberate act of the user's.
  var isIncidental: Bool { [.window, .focus, .hover, .sizeChange].contains(kind) }
}
