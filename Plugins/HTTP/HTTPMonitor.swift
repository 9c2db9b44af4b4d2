internal import FacetMonitoring
import FacetUI

/// Requests addresses, once or on an interval, and shows the replies.
struct HTTPMonitor: MonitorFeature {
  typealias Action = MonitorAction

  let options: MonitorOptions
  private let endpoints: [Endpoint]
  /// Whether the records are the outcomes of the requests, rather than what one reply holds.
  private let showsChecks: Bool

  init(settings: Settings) {
    var options = MonitorOptions(of: settings)
    if settings.urls != nil {
      if options.show == .text { options.show = .status }
      if options.show == .status || options.show == .table, settings.rows == nil {
        options.key = options.key ?? "name"
      }
    }
    self.options = options
    endpoints = settings.endpoints
    showsChecks =
      settings.urls != nil || (settings.show == .status && settings.rows == nil && settings.value == nil)
  }

  func poll(_ context: EffectContext<Action>, room: MonitorState.Room?) async -> SourceReply {
    let outcomes = await withTaskGroup { group in
      for (index, endpoint) in endpoints.enumerated() {
        group.addTask { (index, await endpoint.ask(context)) }
      }
      return await group.reduce(into: []) { $0.append($1) }.sorted { $0.0 < $1.0 }.map(\.1)
    }
    var reply = SourceReply()
    if showsChecks {
      reply.checks = outcomes.map { $0.record(readsJSON: options.format == .json) }
    } else if let outcome = outcomes.first {
      reply = SourceReply(body: outcome.failure == nil ? outcome.body : [], failure: outcome.summary)
    }
    reply.secrets = Secrets(endpoints.flatMap(\.secretTexts))
    return reply
  }
}

extension HTTPMonitor.Settings: CheckedSettings {
  var mistakes: [String: String] {
    var found = MonitorOptions(of: self).mistakes
    if urls?.object?.isEmpty == true { found["urls"] = "'urls' needs at least one name with its address" }
    for path in endpoints.flatMap(\.expect.keys).sorted() {
      do { _ = try ValuePath(path) } catch { found[expect?[path] == nil ? "urls" : "expect"] = error.message }
    }
    return found
  }
}
