internal import FacetRecords
import FacetUI

/// Requests addresses, once or on an interval, and shows the replies.
struct HTTPMonitor: MonitorFeature {
  typealias Action = MonitorAction

  let options: MonitorOptions
  private let endpoints: [Endpoint]
  private let showsChecks: Bool
  private let pageLimit: Int

  init(settings: Settings) {
    var options = MonitorOptions(of: settings)
    if settings.urls != nil {
      if options.show == .text { options.show = .status }
      if options.show == .status || options.show == .table, settings.rows == nil {
        options.key = options.key ?? "name"
      }
    }
    self.options = options
    endpoints = settings.endpoints.map {
      var endpoint = $0
      endpoint.keepsEncoding = settings.encoding != nil && !settings.showsChecks
      return endpoint
    }
    (showsChecks, pageLimit) = (settings.showsChecks, settings.pages)
  }

  func reply(to poll: Poll, _ context: EffectContext<Findings>) async -> SourceReply {
    showsChecks
      ? await checks(in: poll, context)
      : await endpoints[0].pages(upTo: pageLimit, options: options, context, in: poll)
  }

  private func checks(in poll: Poll, _ context: EffectContext<Findings>) async -> SourceReply {
    let outcomes = await withTaskGroup { group in
      for (index, endpoint) in endpoints.enumerated() {
        group.addTask { (index, await endpoint.ask(context, in: poll)) }
      }
      return await group.reduce(into: []) { $0.append($1) }.sorted { $0.0 < $1.0 }.map(\.1)
    }
    var reply = SourceReply()
    reply.checks = outcomes.map { $0.record(readsJSON: options.format == .json) }
    for outcome in outcomes { reply.pauses[outcome.name] = outcome.pause }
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
