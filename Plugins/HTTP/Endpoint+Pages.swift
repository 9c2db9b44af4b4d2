internal import FacetRecords
import FacetUI

extension Endpoint {
  /// No further page is asked for once this many bytes have come.
  private static let byteLimit = 512 << 20

  /// The reply, and if it is a list its later pages, up to `limit` in all. If one fails they all do, as a part
  /// of a list would pass for the whole.
  func pages(
    upTo limit: Int, options: MonitorOptions, _ context: EffectContext<Findings>, in poll: Poll
  ) async -> SourceReply {
    var (page, pages, asked) = (self, [[UInt8]](), Set<String>())
    while true {
      asked.insert(page.request.url)
      let outcome = await page.ask(context, in: poll)
      if let failure = outcome.summary {
        var reply = SourceReply(failure: pages.isEmpty ? failure : "page \(pages.count + 1): \(failure)")
        reply.pauses[name] = outcome.pause
        return reply
      }
      if !outcome.hasNoContent { pages.append(outcome.body) }
      var reply = SourceReply(body: pages.first ?? [])
      (reply.laterPages, reply.hasNoContent) = (Array(pages.dropFirst()), pages.isEmpty)
      guard outcome.hasMore, !outcome.hasNoContent else { return reply }

      let obstacle: String
      if pages.count == 1, request.method != "GET" || !options.readsList(in: outcome.body) {
        obstacle = "only a list from a GET is continued"
      } else if pages.count == limit {
        obstacle = "'pages' is \(limit)"
      } else if pages.reduce(0, { $0 + $1.count }) >= Self.byteLimit {
        obstacle = "the limit is \(Self.byteLimit >> 20) MiB"
      } else if let next = outcome.nextPage, !asked.contains(next.url) {
        page.request = next
        continue
      } else {
        obstacle = outcome.nextPage == nil ? "the next is on another origin" : "their links go in a circle"
      }
      reply.warning = "There are more pages, but \(obstacle)."
      return reply
    }
  }
}
