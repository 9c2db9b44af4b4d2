import FacetKernel

/// What a plugin's program can have Facet do. What comes of it is delivered under the order's tag.
enum PluginOrder {
  enum Work {
    case request(any CapabilityRequest)
    case timer(Duration, repeats: Bool)
    case subscription(topic: String)
    /// An order that could not be read, which fails at once.
    case mistake(FacetError)
  }

  case start(Work, tag: String)
  case cancel(tag: String)
  case publish(Value, topic: String)

  static let methods = ["request", "timer", "subscribe", "cancel", "publish"]

  /// Reads a notification. Throws only if there is no tag under which to deliver the mistake.
  init(method: String, params value: Value) throws(FacetError) {
    let params = try Params(value)
    switch method {
    case "publish": self = .publish(params["message"] ?? .null, topic: try params.string("topic"))
    case "cancel": self = .cancel(tag: try params.string("tag"))
    default:
      let tag = try params.string("tag")
      do { self = .start(try Self.work(method, params), tag: tag) } catch {
        self = .start(.mistake(error), tag: tag)
      }
    }
  }

  private static func work(_ method: String, _ params: Params) throws(FacetError) -> Work {
    switch method {
    case "subscribe": return .subscription(topic: try params.string("topic"))
    case "timer":
      let given = [params["after"], params["every"]].compactMap(\.self)
      guard given.count == 1, let seconds = given[0].double, seconds >= 0.001,
        let interval = Duration(seconds: seconds)
      else {
        throw FacetError(.invalid, "a timer takes 'after' or 'every': a number of seconds, at least 0.001")
      }
      return .timer(interval, repeats: params["every"] != nil)
    default:
      return .request(
        try BuiltInRequests.request(
          capability: params.string("capability"), operation: params.string("operation"),
          arguments: params["args"] ?? [:]))
    }
  }
}
