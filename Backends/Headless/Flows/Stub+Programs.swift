extension Stub.Reply {
  /// The reply as it suits a call. Whether a feature streams a program's output or waits for all of it is its own
  /// affair, so `items` answer either: for a program that is waited for, they are joined into one result.
  func suiting(_ call: Call) -> Stub.Reply {
    guard call.request is Program, case .result(nil) = ending,
      let events = try? Value.array(items.map(\.value)).decoded(as: [Program.Event].self)
    else { return self }
    let output = Program.Output(
      status: events.compactMap(\.status).last ?? 0, stdout: events.flatMap(\.stdout),
      stderr: events.flatMap(\.stderr))
    return Stub.Reply(duration: duration, ending: .result(try? Value(encoding: output)))
  }
}
