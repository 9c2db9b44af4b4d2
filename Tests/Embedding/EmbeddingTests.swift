import FacetBundled
import FacetEmbedding
import FacetTestSupport
import Testing

struct EmbeddingTests {
  private final class Listener: Sendable {
    let lines = Locked<[Value]>([])
    let session = Locked<UInt>(0)
    let onLine: @Sendable (OpaquePointer?, Value) -> Void

    init(onLine: @escaping @Sendable (OpaquePointer?, Value) -> Void = { _, _ in }) { self.onLine = onLine }

    func open(_ config: String) -> OpaquePointer? {
      let callback: Embedding.Callback = { context, line, _ in
        guard let context, let line, let value = try? Value(json: String(cString: line)) else { return }
        let listener = Unmanaged<Listener>.fromOpaque(context).takeUnretainedValue()
        listener.onLine(OpaquePointer(bitPattern: listener.session.current), value)
        listener.lines.withLock { $0.append(value) }
      }
      let opened = FacetBundled.open(
        config: config, callback: callback, context: Unmanaged.passUnretained(self).toOpaque())
      session.withLock { $0 = UInt(bitPattern: opened) }
      return opened
    }

    func close() async throws -> Int32 {
      try await WorkerThread.run {
        FacetEmbedding.close(session: OpaquePointer(bitPattern: self.session.current))
      }
    }
  }

  private static func ping(_ id: Int, to session: OpaquePointer?) {
    let line = #"{"jsonrpc":"2.0","id":\#(id),"method":"ping"}"#
    send(to: session, line: line, length: line.utf8.count)
  }

  @Test func aConfigWithAMistakeIsRefusedThroughTheCallback() {
    let listener = Listener()
    #expect(listener.open("features: {countr: {}}") == nil)
    let messages = listener.lines.current.compactMap { $0["error"]?["message"]?.string }
    #expect(
      messages.map { $0.hasPrefix("config:1:12: error: ") && $0.contains("did you mean 'counter'?") } == [
        true
      ])
  }

  @Test func theConfigAnswersLocationAndTheHostAnswersHTTP() async throws {
    let listener = Listener()
    let session = listener.open(
      "{location: {latitude: 1.5, longitude: 2}, features: {weather: {settings: {forecast_url: 'stub:'}}}}")
    let line = #"{"jsonrpc":"2.0","method":"initialize","params":{"handles":["http"]}}"#
    send(to: session, line: line, length: line.utf8.count)
    #expect(await eventually { !listener.lines.current.isEmpty })
    let address = listener.lines.current.first?["params"]?["args"]?["url"]?.string
    #expect(address?.hasPrefix("stub:?latitude=1.5&longitude=2.0") == true)
    #expect(try await listener.close() == 0)
  }

  @Test func theCallbackMaySendButNotClose() async throws {
    let refusal = Locked<Int32?>(nil)
    let listener = Listener { session, line in
      guard line["id"] == 1 else { return }
      refusal.withLock { $0 = FacetEmbedding.close(session: session) }
      Self.ping(2, to: session)
    }
    Self.ping(1, to: listener.open("features: {counter: {}}"))
    #expect(await eventually { listener.lines.current.count == 2 })
    #expect(refusal.current == -1)
    #expect(try await listener.close() == 0)
  }

  @Test func linesFromManyThreadsAreAllAnswered() async throws {
    let listener = Listener()
    #expect(listener.open("features: {counter: {}}") != nil)
    try await withThrowingDiscardingTaskGroup { group in
      for thread in 0..<4 {
        group.addTask {
          try await WorkerThread.run {
            for id in 0..<250 {
              Self.ping(250 * thread + id, to: OpaquePointer(bitPattern: listener.session.current))
            }
          }
        }
      }
    }
    #expect(try await listener.close() == 0)
    #expect(listener.lines.current.compactMap { $0["id"]?.int }.sorted() == Array(0..<1_000))
  }
}
