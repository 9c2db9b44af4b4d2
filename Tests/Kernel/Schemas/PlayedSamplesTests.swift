import FacetKernel
import Testing

private struct Inbox: Model {
  struct Letter: Codable, Equatable {
    let id: Int
    var subject: String
    var isRead = false
  }

  struct State: Codable, Equatable {
    var letters: [Letter] = []
    var opened: Int?
    var hasAsked = false
    var problem: String?
  }

  enum Action: ViewAction {
    case write(String)
    case open(id: Int)
    case close, clear, ask
    case failed(String)

    var isEffectOnly: Bool { if case .failed = self { true } else { false } }
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .write(let subject): state.letters.append(Letter(id: 100 + state.letters.count, subject: subject))
    case .open(let id):
      guard let position = state.letters.firstIndex(where: { $0.id == id }) else { break }
      (state.opened, state.letters[position].isRead) = (id, true)
    case .close: state.opened = nil
    case .clear: (state.letters, state.opened) = ([], nil)
    case .ask:
      state.hasAsked = true
      return .run { _ in Issue.record("an effect was run") }
    case .failed(let problem): state.problem = problem
    }
    return .none
  }
}

struct PlayedSamplesTests {
  private let samples = Inbox().sampleStates(100)

  @Test func everySampleCouldOccur() {
    #expect(samples.count == 100)
    for state in samples {
      #expect(state.opened == nil || state.letters.contains { $0.id == state.opened && $0.isRead })
      #expect(state.problem == nil || state.hasAsked)
    }
  }

  @Test func theFirstHasContentAndNothingInTheWayAndTheNextFewShowTheRest() {
    #expect(samples[0].letters.count >= 4 && Set(samples[0].letters.map(\.isRead)) == [false, true])
    #expect(samples[0].opened == nil && samples[0].problem == nil)
    #expect(samples[1] == Inbox.State())
    #expect(
      samples.prefix(4).contains { $0.opened != nil } && samples.prefix(4).contains { $0.problem != nil })
  }

  @Test func whatIsLoadedWithNoActionIsFilled() {
    struct Row: Codable, Equatable, Identifiable { let id: Int }
    struct Loader: Model {
      struct State: Codable, Equatable {
        var names = Loadable<[String]>()
        var rows = Paged<Row>()
      }

      let initialState = State()
      func update(_ state: inout State, _ action: Int) -> Effect<Int> { .none }
    }
    let first = Loader().sampleStates(1)[0]
    #expect(first.names.value?.isEmpty == false && first.rows.selected != nil)
  }

  @Test func aShorterListIsTheStartOfALongerOne() {
    #expect(Inbox().sampleStates(3) == Array(samples.prefix(3)))
    #expect(Inbox().sampleStates(-1) == [])
  }

  @Test func anActionThatMayNotBePlayedLeavesNoTrace() {
    #expect(Inbox().sampleStates(100) { $0 != "write" }.flatMap(\.letters) == [])
  }
}
