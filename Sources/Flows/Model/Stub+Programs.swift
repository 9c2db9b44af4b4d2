extension Stub.Reply {
  /// The reply as it suits a call. Whether a feature streams a program's output or waits for all of it is its own
  /// affair, so `items` answer either: for a program that is waited for, they are joined into one result.
  func adapted(to call: Call) -> Stub.Reply {
    guard call.request is Program, case .result(nil) = ending,
      let chunks = try? Value.array(items.map(\.value)).decoded(as: [Program.Chunk].self)
    else { return self }
    let output = Program.Output(
      status: chunks.compactMap(\.status).last ?? 0, stdout: chunks.flatMap(\.stdout),
      stderr: chunks.flatMap(\.stderr))
    return Stub.Reply(duration: duration, ending: .result(try? Value(encoding: output)))
  }
}
