/// Makes the requests of one run of a config's action. They pass stubs and recording as a feature's do.
struct ActionRequests: Sendable {
  let world: World
  let viewer: ViewerID
  let name: String
  let directory: String?

  /// Runs a command in the background. Its last line is a notice and the reply.
  func run(_ command: Program.Command) async throws -> Answer? {
    let output = try await answer(to: Program.run(command, directory: directory))
    let (result, complaint) = (Self.lastLine(of: output.stdout), Self.lastLine(of: output.stderr))
    guard output.status == 0 else {
      let cause = (complaint ?? result).map { ": \($0)" } ?? ""
      throw FacetError(.failed, "it exited with status \(output.status)\(cause)")
    }
    _ = try await answer(to: HostApp.notify(result ?? complaint ?? "\(name.inWords): done", bell: false))
    return Answer(result ?? "")
  }

  func lendTerminal(to command: Program.Command) async throws -> Answer? {
    let status = try await answer(to: HostApp.run(command, directory: directory))
    guard status == 0 else { throw FacetError(.failed, "it exited with status \(status)") }
    return nil
  }

  func make(_ request: some Request) async throws -> Answer? {
    _ = try await answer(to: request)
    return nil
  }

  private func answer<Asked: Request>(to request: Asked) async throws -> Asked.Response {
    let call = Call(feature: world.feature, request: request, viewer: viewer)
    return try await world.respond(call).typed(for: call)
  }

  /// A carriage return starts a line too, as progress meters draw over the one before.
  private static func lastLine(of output: [UInt8]) -> String? {
    let line = output.suffix(4_096).split { $0 == 10 || $0 == 13 }.last { $0.contains { $0 > 32 } }
    return line.map { String(decoding: $0, as: UTF8.self) }
  }
}
