extension EffectContext {
  /// What a command printed. Throws if it failed, or took over 30 seconds.
  public func output(of command: Program.Command, in directory: String?, environment: [String: String] = [:])
    async throws -> [UInt8]
  {
    let reply = SourceReply(
      try await request(
        Program.run(command, directory: directory, environment: environment, timeout: .seconds(30))))
    if let failure = reply.failure { throw FacetError(.failed, failure) }
    return reply.body
  }
}
