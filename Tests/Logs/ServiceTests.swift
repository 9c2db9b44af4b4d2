import FacetTesting
import Testing

@testable import FacetLogs

struct ServiceTests {
  private func start(reconnect: Bool = false) throws
    -> (store: TestStore<Logs>, run: PendingRequest<Program.Stream>)
  {
    let settings = Logs.Settings(run: ["serve"], env: ["A": "$(b)"], autostart: true, reconnect: reconnect)
    let store = TestStore(Logs(settings: settings), isLenient: true)
    let run = try store.world.take(Program.Stream.self)
    run.emit(Program.Chunk(pid: 7))
    run.emit(Program.Chunk(stdout: Array("up\n".utf8)))
    return (store, run)
  }

  @Test func aRestartKeepsTheLastWordsOfTheOldProcess() throws {
    let (store, run) = try start()
    #expect(run.request.program.environment == ["A": "$(b)"] && run.request.isService && run.request.follow)
    store.world.advance(by: .seconds(60))
    store.send(.restart)
    let stop = try store.world.take(Program.Stop.self)
    run.emit(Program.Chunk(stdout: Array("bye".utf8)))
    run.emit(Program.Chunk(status: 143))
    run.finish()
    #expect(stop.request.pid == 7 && store.state.status == .stopping && store.state.code == nil)
    #expect(store.state.since == store.world.now.ISO8601Format())
    stop.answer(Program.Stopped())
    try store.world.take(Program.Stream.self).emit(Program.Chunk(stdout: Array("up\n".utf8)))
    #expect(store.state.rows == ["up", "bye", "(restarted)", "up"] && store.state.status == .running)
  }

  @Test(arguments: [
    ([Logs.Action.stop, .start], Service.Status.starting), ([.restart, .stop], .stopped),
    ([.restart, .restart, .reload], .starting), ([.stop, .stop, .reload], .stopped),
  ])
  func theLastOrderWhileItStopsCounts(orders: [Logs.Action], status: Service.Status) throws {
    let (store, run) = try start()
    for order in orders { store.send(order) }
    try store.world.take(Program.Stop.self).answer(Program.Stopped())
    #expect(store.state.status == status && store.state.pid == nil && run.isOver)
  }

  @Test func aCrashRaisesAnAlertAndStoppingEndsTheRetries() throws {
    let (store, run) = try start(reconnect: true)
    run.emit(Program.Chunk(status: 139))
    run.finish()
    #expect(try store.world.take(HostApp.Notify.self).request.text.hasSuffix("exited with status 139"))
    #expect(store.state.hasCrashed && store.state.code == 139 && store.state.pid == nil)
    store.world.advance(by: .seconds(1))
    let second = try store.world.take(Program.Stream.self)
    second.emit(Program.Chunk(stdout: Array("up\n".utf8), status: 1))
    second.finish()
    #expect(
      store.state.rows == ["up", "(exited with status 139)", "(restarted)", "up", "(exited with status 1)"])
    store.send(.stop)
    store.world.advance(by: .seconds(60))
    #expect(store.state.status == .stopped && !store.state.hasCrashed)
  }

  @Test func aProgramThatCannotBeRunCountsAsACrash() throws {
    let store = TestStore(Logs(settings: .init(run: ["serve"], autostart: true)), isLenient: true)
    try store.world.take(Program.Stream.self).fail(with: FacetError(.notFound, "cannot run 'serve'"))
    #expect(store.state.hasCrashed && store.state.source == .failed(reason: "cannot run 'serve'"))
  }

  @Test func aFileTakesNoneOfAServicesSettings() {
    #expect(
      Logs.Settings(path: "a", autostart: true).mistakes == [
        "autostart": "'autostart' needs 'run', not 'path'"
      ])
    #expect(Logs.Settings(run: ["a"], env: ["A=B": ""]).mistakes.keys.first == "env")
  }
}
