/// One request of an `http` action, and what counts as its success.
struct ActionRequest: Sendable {
  /// A job has no time limit of its own, and a request cannot be without one.
  private static let longestWait = Duration.seconds(86_400)
  private static let excerptLength = 200

  private var request: HTTP
  private let okStatuses: [Int]?

  /// Reads an action's `http`, once its references have values.
  init(_ written: Value) throws(FacetError) {
    request = HTTP(
      url: written["url"]?.string ?? "", method: written["method"]?.string,
      headers: [try written["headers"]?.decoded() ?? [:]], content: written["body"])
    okStatuses = try written["ok_status"]?.decoded()
    request.timeout = Self.longestWait
    (request.isInsecure, request.caFile) = (written["insecure"] == true, written["ca_file"]?.string)
    // These would turn it into a GET, and a login page's 200 would then pass for success.
    let lossy = ["GET", "HEAD"].contains(request.method) ? [] : [301, 302, 303]
    request.stopAt = Set(lossy + (okStatuses ?? []).filter { (300..<400).contains($0) }).sorted()
  }

  /// Makes each in turn, even after one has failed, and throws unless all succeed.
  static func make(
    _ all: [ActionRequest], printingTo output: JobOutput, _ context: EffectContext<JobModel.Action>
  )
    async throws
  {
    func print(_ text: String) async {
      output.append(
        Program.Chunk(stdout: Array((text.last == "\n" || text.isEmpty ? text : text + "\n").utf8)))
      await context.send(.printed)
    }
    var failures: [String] = []
    for (position, one) in all.enumerated() {
      let subject = all.count > 1 ? "\(one.request.method) \(one.request.url): " : ""
      // If the job is cut short, its output then tells which one may have been made.
      if all.count > 1 { await print("\(subject)sending, \(position + 1) of \(all.count)") }
      do {
        let response = try await context.request(one.request)
        await print(response.text)
        try one.check(response, secrets: context.secrets)
        await context.send(.partSucceeded(position))
        await print("\(subject)status \(response.status)")
      } catch {
        try Task.checkCancellation()
        failures.append(subject + FacetError(error).message)
        await print(failures[failures.count - 1])
      }
    }
    if let first = failures.first {
      throw FacetError(
        .failed, all.count > 1 ? "\(failures.count) of \(all.count) failed, first \(first)" : first)
    }
    if all.count > 1 { await print("\(all.count) requests succeeded") }
  }

  private func check(_ response: HTTP.Response, secrets: SecretMask) throws(FacetError) {
    guard !(okStatuses?.contains(response.status) ?? response.isSuccess) else { return }
    let words = secrets.masking(response.text).prefix(4 * Self.excerptLength).split(
      whereSeparator: \.isWhitespace)
    let said = words.joined(separator: " ").shortened(to: Self.excerptLength).printable
    throw FacetError(.failed, "status \(response.status)" + (said.isEmpty ? "" : ": \(said)"))
  }
}
