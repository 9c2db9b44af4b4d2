extension AlertLedger.News {
  private static let namedLimit = 3
  /// An environment variable may hold no more than 128 KiB.
  private static let keyLimit = 200

  /// One notice, and at most one run of each of the alert's commands.
  func effect(_ alert: MonitorOptions.Alert, directory: String?) -> Effect<Never> {
    let trouble = Self.list(raised.map(\.summary), separator: "; ")
    let relief = [("recovered", recovered), ("no longer listed", gone)].filter { !$0.1.isEmpty }.map {
      words, keys in
      let names = Self.list(keys.filter { !$0.isEmpty }.map { $0.joined(separator: " ") }, separator: ", ")
      return names.isEmpty ? words : "\(words): \(names)"
    }
    .joined(separator: "; ")
    let notice = [trouble, relief].filter { !$0.isEmpty }.joined(separator: "; ")
    guard !notice.isEmpty else { return .none }
    return .merge(
      // A backend may have no way to notify, and the pane shows the trouble anyway.
      .run { _ = try? await $0.request(HostApp.notify(notice, bell: !trouble.isEmpty)) },
      Self.run(alert.run, in: directory, telling: trouble, of: raised.map(\.title)),
      Self.run(alert.recovered, in: directory, telling: relief, of: recovered + gone))
  }

  private static func list(_ all: [String], separator: String) -> String {
    let more = all.count > namedLimit ? ["and \(all.count - namedLimit) more"] : []
    return (all.prefix(namedLimit) + more).joined(separator: separator)
  }

  private static func run(
    _ command: Program.Command?, in directory: String?, telling text: String, of keys: [[String]]
  )
    -> Effect<Never>
  {
    guard let command, !text.isEmpty else { return .none }
    return .lasting { context in
      let lines = keys.filter { !$0.isEmpty }.prefix(keyLimit).map { cells in
        cells.map { String($0.map { $0.isNewline || $0 == "\t" ? " " : $0 }) }.joined(separator: "\t")
      }
      let variables = [
        "FACET_ALERT": "\(context.feature): \(text)", "FACET_ALERT_FEATURE": context.feature,
        "FACET_ALERT_KEYS": lines.joined(separator: "\n"),
      ]
      do {
        _ = try await context.output(
          of: command, in: directory, environment: variables.mapValues { $0.filter { $0 != "\0" } })
      } catch {
        _ = try? await context.request(
          HostApp.notify("the alert's command failed: \(FacetError(error).message)", bell: false))
      }
    }
  }
}
