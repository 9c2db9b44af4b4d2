import FacetLibc
import FacetUI

/// Stands for any call into C that blocks.
struct Wait: OwnRequest {
  static let capability = "waiting"
  let milliseconds: Int32

  func perform() async throws -> Done {
    try await BlockingQueue().run { call in
      var ends: [Int32] = [0, 0]
      guard pipe(&ends) == 0 else { throw FacetError(.failed, "no pipe could be made") }
      defer { for end in ends { close(end) } }
      var reader = pollfd(fd: ends[0], events: Int16(POLLIN), revents: 0)
      _ = try call.interruptible(by: { _ = write(ends[1], "!", 1) }) { poll(&reader, 1, milliseconds) }
      return Done()
    }
  }
}
