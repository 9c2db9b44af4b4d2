internal import FacetRecords
import FacetUI

/// Queries a database, once or on an interval, and shows the rows.
struct SQLMonitor: MonitorFeature {
  typealias Action = MonitorAction

  let settings: Settings
  let options: MonitorOptions

  init(settings: Settings) { (self.settings, options) = (settings, MonitorOptions(of: settings)) }

  func reply(to poll: Poll, _ context: EffectContext<Findings>) async throws -> SourceReply {
    let table = try await context.request(
      SQL.query(settings.query, on: settings.database, timeout: settings.timeout))
    // An empty query is what a field holds before anything has been typed into it.
    guard !table.columns.isEmpty else {
      var reply = SourceReply()
      reply.hasNoContent = true
      return reply
    }
    return SourceReply(
      columns: table.columns.map { ($0.name, $0.type.flatMap(ColumnType.init)) }, rows: table.rows)
  }
}

extension SQLMonitor.Settings: CheckedSettings {
  var mistakes: [String: String] { MonitorOptions(of: self).mistakes }
}
