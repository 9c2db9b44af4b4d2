import FacetTesting
import Git
import Testing

@testable import DiffPlugin

@Suite struct DiffTests {
  @Test func aNewSelectionCancelsThePatchThatIsStillComing() throws {
    let store = TestStore(Diff())
    func select(_ commit: Commit.ID) throws -> PendingRequest<Program> {
      let selection = Selection(repository: Repository(directory: "/repo"), commit: commit)
      store.world.publish(selection, to: .selection)
      store.receive(selection) { $0 = Loadable(isLoading: true) }
      return try store.world.take(Program.self)
    }
    let slow = try select("aaa")
    let quick = try select("bbb")
    #expect(slow.isOver)

    quick.answer(Program.Output(stdout: Array("+one\r\n+two\n".utf8)))
    store.receiveLoad { $0 = Loadable(["+one\r", "+two"]) }
  }
}
