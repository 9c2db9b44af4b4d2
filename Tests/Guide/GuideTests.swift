import FacetObservation
import FacetTesting
import Testing

/// Tests of the examples in this folder, which the manual quotes and links to.
struct GuideTests {
  @Test func theStopwatchCountsWhileItRuns() {
    let tester = FeatureTester(Stopwatch())
    tester.tap("Start")
    tester.world.advance(by: .seconds(90))
    tester.expectRows(["90 s", "[ Stop ]"])
  }

  @Test func typingSearchesOnceAfterAPause() throws {
    let store = TestStore(Search())
    store.send(.queryChanged(text: "B")) { ($0.query, $0.cities) = ("B", Loadable(isLoading: true)) }
    store.send(.queryChanged(text: "Ber")) { $0.query = "Ber" }
    store.world.advance(by: .milliseconds(300))

    let search = try store.world.take(FindCities.self)
    #expect(search.request.prefix == "Ber")
    search.answer(["Berlin"])
    store.receiveLoad { $0.cities = Loadable(["Berlin"]) }
  }

  @Test func twoStoresShareOnePollAndARefreshWaitsItsTurn() throws {
    let world = TestWorld()
    let stores = [world.makeStore(Load()), world.makeStore(Load())]
    let slow = try world.take(Files.Read.self)
    world.advance(by: .seconds(12))
    stores[1].send(.refresh)
    slow.answer(.init(data: Array("0.42 0.30".utf8)))
    #expect(stores.map(\.state) == ["0.42", "0.42"])
    try world.take(Files.Read.self).answer(.init(data: Array("0.50 0.31".utf8)))
    #expect(stores.map(\.state) == ["0.50", "0.50"])
    for store in stores { store.stop() }
  }

  @Test func aStopIsAddedFromTheSearch() throws {
    let tester = FeatureTester(Trip())
    tester.tap("Add")
    tester.type("Ber")
    tester.world.advance(by: .seconds(1))
    try tester.world.take(FindCities.self).answer(["Bergen", "Berlin"])
    tester.tap("Berlin")
    tester.expectRows(["Stops: Berlin", "[ Add ]"])
  }

  @Test func aNoteIsCountedOnADoubleClick() throws {
    let tester = FeatureTester(Notes(folder: "notes"))
    try tester.world.take(Files.List.self).answer([Files.Entry(name: "a.txt")])
    tester.click(x: 3, y: 0, count: 2)
    try tester.world.take(Files.Read.self).answer(Files.Contents(data: Array("one\ntwo\n".utf8)))
    tester.expectRows(["notes/a.txt 2 lines"])
  }

  @Test func aBlockingRequestEndsByItselfOrWhenItIsCancelled() async throws {
    #expect(try await Wait(milliseconds: 1).perform() == Done())
    let endless = Task { try await Wait(milliseconds: -1).perform() }
    endless.cancel()
    await #expect(throws: CancellationError.self) { try await endless.value }
  }

  @Test func aQueryBindsItsParameterAndReadsItsCells() throws {
    let world = TestWorld()
    let store = world.makeStore(Stock(database: "shop.db"))
    store.send(.listed(below: 5))
    let query = try world.take(SQL.Query.self)
    #expect(query.request.statement.parameters == [5])
    query.answer(SQL.Table(rows: [["Kettle", 2]]))
    #expect(store.state.products.value == [Stock.Product(name: "Kettle", count: 2)])
  }

  @Test func aDisclosureOpens() {
    let tester = ViewTester(Disclosure(title: "More") { Text("Hidden") })
    tester.press("enter")
    tester.expectRows(["[ More ]", "Hidden"])
  }

  @Test func aChoiceIsPublished() {
    let world = TestWorld()
    let chosen = Recorder(.chosenCity, in: world)
    world.makeStore(Search()).send(.chosen("Bern"))
    chosen.expect(["Bern"])
  }

  @Test @MainActor func aViewModelBindsAField() {
    let model = ViewModel(Store(Search()))
    model[.init(\.query, send: Search.Action.queryChanged)] = "Ber"
    #expect(model.query == "Ber")
    #expect(ViewModel<Search>.samples(3).first?.cities.value == ["Bergen", "Berlin"])
  }
}
