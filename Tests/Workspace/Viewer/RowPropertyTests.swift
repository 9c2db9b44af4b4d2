import FacetScreen
import Testing

/// Pods come, go and change places while people act on what they last saw.
struct RowPropertyTests {
  /// What became of the actions of one run.
  private struct Tally {
    var hits = 0
    var refusals = 0
  }

  private final class Trial {
    let board: Board
    var random: SeededGenerator
    var tally = Tally()
    private var podCount = 0
    private var touchCount = 0

    init(seed: UInt64) throws {
      (board, random) = (try Board(), SeededGenerator(seed: seed))
      board.cluster.pods = (0..<5).map { _ in newPod() }
    }

    func roll(_ sides: Int) -> Int { Int.random(in: 0..<sides, using: &random) }

    /// Changes the cluster, and perhaps lets a poll see that.
    func churn() throws {
      var pods = board.cluster.pods
      switch roll(4) {
      case 0: pods.insert(newPod(), at: roll(pods.count + 1))
      case 1 where pods.count > 3: pods.remove(at: roll(pods.count))
      case 2: pods.shuffle(using: &random)
      default: pods[roll(pods.count)] = newPod()
      }
      board.cluster.pods = pods
      let latency = Duration.milliseconds(roll(800))
      board.cluster.state.withLock { $0.latency = latency }
      try board.runUnseen(for: .milliseconds(roll(7_000)))
    }

    /// Checks what has been touched since the last call. Returns whether anything was.
    func check(meant: String?) -> Bool {
      let all = board.cluster.runs(of: "touch")
      let touched = Array(all.dropFirst(exchange(&touchCount, with: all.count)))
      #expect(touched.isEmpty || touched == [meant])
      if !touched.isEmpty { tally.hits += 1 } else if meant != nil { tally.refusals += 1 }
      return !touched.isEmpty
    }

    private func newPod() -> String {
      podCount += 1
      return "pod\(podCount)x"
    }
  }

  @Test(arguments: 1...8 as ClosedRange<UInt64>)
  func atATerminalAnActionHitsTheRowThatWasSeenOrSaysWhyNot(seed: UInt64) throws {
    let trial = try Trial(seed: seed)
    let screen = try trial.board.join()
    for _ in 0..<80 {
      screen.viewer.dismissNotices()
      try trial.board.wait(.zero)
      let table = try #require(try screen.viewer.feature("pods").root.first { $0.kind == .table })
      let (names, cursor) = (table.podNames, table.props["selection"]?.int ?? 0)
      var meant = names[trial.roll(names.count)]
      let place = try #require(screen.place(of: meant))
      let gesture = trial.roll(4)
      if trial.roll(3) > 0 { try trial.churn() }
      switch gesture {
      case 0: meant = names[cursor]
      case 1: screen.click(at: place)
      case 2:
        let distance = (names.firstIndex(of: meant) ?? 0) - cursor
        try screen.type(String(repeating: distance < 0 ? "up " : "down ", count: abs(distance)))
      default: try screen.type("/ " + meant.map(String.init).joined(separator: " ") + " enter")
      }
      if trial.roll(3) == 0 { try trial.churn() }
      try screen.type("T")
      try trial.board.wait(.seconds(11))
      if !trial.check(meant: meant) { #expect(!screen.viewer.notices.isEmpty) }
      if gesture == 3 { try trial.board.press("esc esc", on: screen) }
    }
    #expect(trial.tally.hits >= 15 && trial.tally.refusals >= 1)
  }

  @Test(arguments: 1...8 as ClosedRange<UInt64>)
  func overASlowLinkAnActionHitsTheRowThatWasSeenOrSaysWhyNot(seed: UInt64) async throws {
    let trial = try Trial(seed: seed)
    let tabs = [try await SlowTab(on: trial.board), try await SlowTab(on: trial.board)]
    var refused: Set<Int> = []
    for _ in 0..<500 {
      let number = trial.roll(tabs.count)
      let tab = tabs[number]
      switch trial.roll(8) {
      case 0: try trial.churn()
      case 1, 2: try tab.receive(count: trial.roll(8))
      case 3:
        let table = try #require(tab.table)
        let index = trial.roll(table.children.count)
        let row = Value.string(table.children[index].id)
        tab.send(
          "event",
          [
            "feature": "pods", "target": .string(table.id), "type": "select", "value": .int(index),
            "row": row,
          ])
        tab.press("T", meaning: table.podNames[index])
      case 4 where tab.outgoing.isEmpty:
        try tab.receive(count: .max)
        tab.press("T", meaning: tab.table?.selectedPod)
      default:
        guard let parcel = tab.deliver() else { continue }
        try trial.board.runUnseen(for: .zero)
        if !trial.check(meant: parcel.meant), parcel.meant != nil { refused.insert(number) }
      }
    }
    for number in refused {
      try tabs[number].receive(count: .max)
      #expect(tabs[number].wasTold)
    }
    #expect(trial.tally.hits >= 15 && trial.tally.refusals >= 1)
  }
}
