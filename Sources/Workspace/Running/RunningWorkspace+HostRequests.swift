extension RunningWorkspace {
  /// Has the workspace's thread offer each ``HostApp`` request to the viewers. One that none takes goes on.
  static func askViewers(through queue: WorkQueue) -> Interceptor {
    { call, next in
      guard call.capability == HostApp.Exit.capability, call.sink == nil else { return try await next(call) }
      try Task.checkCancellation()
      let answer = Promise<Answer?>()
      queue.post { if !answer.isResolved { $0.offer(call, answer: answer) } }
      if let answer = try await answer.value { return answer }
      return try await next(call)
    }
  }

  private func offer(_ call: Call, answer: Promise<Answer?>) {
    if let exit = call.request as? HostApp.Exit {
      answer.resolve(Result { try accept(exit) })
      return
    }
    let able = viewers.map(\.object).filter { $0.responder(to: call) != nil }
    guard let responder = (able.first { $0.id == call.viewer } ?? able.first)?.responder(to: call) else {
      answer.resolve(.success(nil))
      return
    }
    responder(call) { answer.resolve($0.map(Optional.some)) }
  }

  /// Ending concerns every viewer, so no one of them answers.
  private func accept(_ exit: HostApp.Exit) throws -> Answer {
    _ = try exit.checkedStatus()
    exitRequest = exitRequest ?? exit
    return Answer(Done())
  }
}
