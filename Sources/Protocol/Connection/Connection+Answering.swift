import FacetWorkspace

// Writing answers, each after the changes that came before it.
extension Connection {
  func answer(_ request: Incoming, withReplyOf task: EventTask) {
    if let failure = task.failure { return answer(request, with: .failure(failure)) }
    do {
      answer(request, with: .reply(try task.answer?.value))
    } catch {
      answer(request, with: .failure(FacetError(.failed, "the reply cannot be sent: \(error)")))
    }
  }

  func refuse(_ code: RPCError.Code, _ cause: FacetError, id: Value, in batch: Batch?) {
    let request = Incoming(id: id, method: "", params: .null, place: batch?.reservePlace())
    answer(request, with: .result(.failure(RPCError(code, cause))))
  }

  func answer(_ request: Incoming, with response: Response) {
    publishChanges()
    write(response, to: request)
  }

  package func notify(_ method: String, _ params: Value) {
    publishChanges()
    outbox.write(.notification(method, params))
  }

  func writeTrace() { for message in session?.traceFeed?.take() ?? [] { outbox.write(message) } }

  /// A client that shows its viewer learns of it from that.
  func tell(of reload: Workspace.Reload) {
    guard let viewer = session?.viewer, outcome == nil, !viewer.isShown, role.methods == nil else { return }
    notify(
      "reloaded", reload.problem(tool: viewer.factory.name).map { ["error": .string($0)] } ?? viewer.outline)
  }

  func answerPressedKeys(in session: Session) {
    for key in line.takeAnswerable(in: session.viewer) { answer(key, with: .success([:])) }
  }

  func write(_ response: Response, to request: Incoming) {
    guard let id = request.id else {
      // A subscription begins when its answer is made, even if nobody is to read that.
      if case .response(_, .failure(let error)) = response.message(id: .null) {
        session?.viewer.log("the notification \(request.method.quoted) failed: \(error.cause)")
      }
      return
    }
    guard let (batch, position) = request.place else { return outbox.write(response.message(id: id)) }
    batch.fill(position, id: id, with: response)
    countDown(batch)
  }

  func countDown(_ batch: Batch) {
    guard batch.countDown() else { return }
    if batch.hasSubscription { publishChanges(regardless: true) }
    // A subscription's answer is built only here, so the size of its request says nothing of its cost.
    outbox.write(batch: batch.answers) { answer, written in
      guard case .subscription(let subscriber) = answer.response, written > role.unsentLimit else {
        return answer.response.message(id: answer.id)
      }
      session?.subscriptions.withdraw(subscriber)
      let cause = FacetError(.tooLarge, "a batch's answers may take at most \(role.unsentLimit >> 20) MiB")
      return Response.failure(cause).message(id: answer.id)
    }
  }

  /// Writes a patch for each feature that has changed; or, if the client is behind, lets the changes gather.
  func publishChanges(regardless: Bool = false) {
    guard let session, !session.subscriptions.isEmpty, session.subscriptions.noteChanges() else { return }
    guard regardless || !outbox.isCongested else { return outbox.hold() }
    outbox.release(after: session.subscriptions.takeChanges(warn: warn))
  }
}
