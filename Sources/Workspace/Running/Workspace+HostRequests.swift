extension Workspace {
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
    if let request = call.request as? HostApp.Notify {
      notifyViewers(request, as: call)
      answer.resolve(.success(Answer(Done())))
      return
    }
    // What one person's input has led to, such as a copy, must not land with another.
    let mayGoToOwner = call.person == nil || call.person == Person.owner.name
    let able = viewers.map(\.object).filter { viewer in
      viewer.responder(to: call) != nil
        && (viewer.id == call.viewer || viewer.scope.id == call.scope
          || viewer.person.isOwner && mayGoToOwner)
    }
    guard
      let responder =
        (able.first { $0.id == call.viewer } ?? able.first { $0.scope.id == call.scope } ?? able.first)?
        .responder(to: call)
    else {
      answer.resolve(.success(nil))
      return
    }
    do {
      try Self.check(call.request)
      responder(router.withVariables(call)) { answer.resolve($0.map(Optional.some)) }
    } catch {
      answer.resolve(.failure(error))
    }
  }

  /// Refuses what would be unsafe to pass to the system, so that no backend has to.
  private static func check(_ request: any CapabilityRequest) throws(FacetError) {
    _ = try (request as? HostApp.Open)?.checkedURL()
    if let suffix = (request as? HostApp.EditText)?.fileExtension, suffix.utf8.contains(UInt8(ascii: "/")) {
      throw FacetError(.invalid, "\(suffix.quoted) is not a file extension")
    }
  }

  /// It goes to all who see the feature that asks. None is waited for.
  private func notifyViewers(_ request: HostApp.Notify, as call: Call) {
    for viewer in viewers.map(\.object)
    where viewer.maySee(call.feature) && viewer.scope.id == call.scope ?? viewer.scope.id {
      if let responder = viewer.responder(to: call) {
        responder(call) { _ in }
      } else {
        viewer.post(request, from: call.feature)
      }
    }
  }

  /// Ending concerns every viewer, so no one of them answers.
  private func accept(_ exit: HostApp.Exit) throws -> Answer {
    _ = try exit.checkedStatus()
    exitRequest = exitRequest ?? exit
    return Answer(Done())
  }
}
