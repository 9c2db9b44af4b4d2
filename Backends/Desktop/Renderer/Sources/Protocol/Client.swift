/// JSON-RPC with Facet, a message a line, on standard input and output. It never blocks.
final class Client {
  struct Failure: Error {
    let code: String
    let message: String
  }

  typealias Answer = Result<Value, Failure>

  /// The most bytes that Facet takes in one message.
  var messageLimit = Int.max
  private(set) var isOpen = true

  /// What was standard output, which now leads to standard error so that no library can spoil the stream.
  private let output = dup(STDOUT_FILENO)
  private var unread: [UInt8] = []
  private var unsent: ArraySlice<UInt8> = []
  private var waiting: [Int: (Answer) -> Void] = [:]
  private var requestCount = 0

  init() {
    ignore_broken_pipes()
    dup2(STDERR_FILENO, STDOUT_FILENO)
    for descriptor in [STDIN_FILENO, output] { g_unix_set_fd_nonblocking(descriptor, 1, nil) }
    watch(STDIN_FILENO, for: G_IO_IN) { [unowned self] in receive() }
  }

  /// `then` is called later, when the changes that the request caused have been drawn.
  func request(_ method: String, _ params: Value.Object = [:], then: @escaping (Answer) -> Void = { _ in }) {
    requestCount += 1
    let message: Value = [
      "jsonrpc": "2.0", "id": .int(requestCount), "method": .string(method), "params": .object(params),
    ]
    let line = Array(message.json.utf8) + [0x0A]
    guard isOpen else { return }
    guard line.count <= messageLimit else {
      let failure = Failure(
        code: "tooLarge", message: "that is more than the limit of \(messageLimit >> 20) MiB")
      return later {
        then(.failure(failure))
        shell.settle()
      }
    }
    waiting[requestCount] = then
    let isWatching = !unsent.isEmpty
    unsent += line
    if !isWatching, send() { watch(output, for: G_IO_OUT, send) }
  }

  /// Returns whether some is left.
  private func send() -> Bool {
    let count = unsent.withUnsafeBytes { write(output, $0.baseAddress, $0.count) }
    guard count >= 0 || !must_try_again() else { return true }
    unsent = (0..<unsent.count).contains(count) ? unsent.dropFirst(count) : []
    return !unsent.isEmpty
  }

  /// Returns whether more may come.
  private func receive() -> Bool {
    var count = 0
    let bytes = [UInt8](unsafeUninitializedCapacity: 1 << 18) { buffer, length in
      count = read(STDIN_FILENO, buffer.baseAddress, buffer.count)
      length = max(count, 0)
    }
    guard count > 0 else {
      isOpen = count < 0 && must_try_again()
      if !isOpen { shell.showEnd() }
      return isOpen
    }
    unread += bytes
    guard let end = bytes.lastIndex(of: 0x0A).map({ unread.count - count + $0 }) else { return true }
    let lines = unread[..<end].split(separator: 0x0A)
    unread = Array(unread[(end + 1)...])
    for line in lines {
      guard let message = try? Value(json: line) else { fail("what Facet sent is not JSON") }
      take(message)
    }
    shell.settle()
    return true
  }

  private func take(_ message: Value) {
    if let method = message["method"]?.string { return shell.receive(method, message["params"] ?? [:]) }
    let failure = message["error"].map {
      Failure(code: $0["data"]?.text("code") ?? "", message: $0.text("message"))
    }
    waiting.removeValue(forKey: message["id"]?.int ?? 0)?(
      failure.map(Answer.failure) ?? .success(message["result"] ?? [:]))
  }
}
