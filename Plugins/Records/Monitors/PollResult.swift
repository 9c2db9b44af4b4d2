/// A reply that has been read.
public struct PollResult: Sendable {
  let time: Date
  let pauses: [String: Poll.Pause]
  /// What to show from now on. It is `nil` if the earlier content should stay.
  private(set) var content: Content?
  private(set) var failure: String?
  /// What an alert would say: the failure, or all that is down or critical.
  private(set) var troubles: [String] = []

  /// `keepsContent` says that there is good content, which what a failure printed must not replace.
  init(_ reply: SourceReply, reader: ContentReader, keepsContent: Bool, at time: Date) {
    (self.time, pauses, failure) = (time, reply.pauses, reply.failure)
    let show = reader.options.show
    if failure == nil || reader.showsOneStatus {
      do { content = try reader.read(reply) } catch { failure = error.message }
    } else if !keepsContent, !reply.body.isEmpty, show != .sparkline, show != .chart {
      // With nothing better to keep, what it did print is worth seeing: `diff`, `grep` and `df` fail by design.
      content = (try? reader.read(reply)).flatMap { $0.output == "" ? nil : $0 }
    }
    failure = failure.map(reader.secrets.masking)
    let failedChecks = (reply.checks ?? []).filter { $0["ok"] != true }.map { check in
      [check["name"], check["error"]].compactMap { $0?.string }.filter { !$0.isEmpty }.joined(separator: ": ")
    }
    troubles = failure.map { [$0] } ?? (failedChecks.isEmpty ? content?.troubles ?? [] : failedChecks)
  }
}
