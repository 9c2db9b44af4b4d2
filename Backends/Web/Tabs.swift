import FacetCWeb
import FacetWorkspace

/// The open tabs, among which each turn of the host is shared.
struct Tabs {
  /// How long all tabs together may keep the host from its other front ends.
  private static let timePerTurn = Duration.microseconds(200)
  /// A turn looks at every tab, which in a crowd would take most of so short a one.
  private static let timePerTab = Duration.microseconds(4)
  /// Descriptors that are left for programs, files and requests.
  private static let reserve = 512

  /// The most that may be open. One person may have half, and so cannot keep out the others.
  let limit: Int
  private var all: [Tab] = []
  private var isBehind = false

  init() {
    let room = Int(facet_tcp_make_room(Int32(2_000 + Self.reserve)))
    limit = max(room - Self.reserve, room / 2)
  }

  func hasRoom(for person: Person) -> Bool {
    all.count < limit && all.count { $0.person.name == person.name } < limit / 2
  }

  mutating func add(_ tab: Tab) { all.append(tab) }

  /// Closes the tabs whose claims now stand for nobody, or for somebody else.
  mutating func judge(by roster: Roster) {
    all.removeAll { tab in
      let person = try? roster.person(for: tab.claim)
      if person != tab.person { tab.dismiss(person == nil ? .letInNoLonger : .comeBack) }
      return person != tab.person
    }
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    if isBehind { waits.wake(at: .now) }
    for tab in all { tab.addWaits(to: &waits) }
  }

  func read(ready: Set<Int32>) { for tab in all where ready.contains(tab.descriptor.number) { tab.read() } }

  /// Serves those whose people wait for an answer, then those with changes to show, and last those who ask for more
  /// than their share. Each of the three lines moves in every turn, so none can stop another.
  mutating func update() {
    let now = ContinuousClock.now
    let limit = now + max(Self.timePerTurn, Self.timePerTab * all.count)
    var lines: [[Tab]] = [[], [], []]
    for tab in all where tab.hasWork(at: now, isAlone: all.count == 1) {
      lines[!tab.hasInput ? 1 : tab.share.isModest(at: now) ? 0 : 2].append(tab)
    }
    isBehind = lines.map { Self.serve($0, until: limit) }.contains(false)
    all.removeAll(where: \.isDone)
  }

  func finish() { for tab in all { tab.finish() } }

  mutating func removeAll() { all = [] }

  /// Returns whether there was time for all.
  private static func serve(_ line: [Tab], until limit: ContinuousClock.Instant) -> Bool {
    for (place, tab) in line.sorted(by: { $0.share.lastServed < $1.share.lastServed }).enumerated() {
      guard place == 0 || .now < limit else { return false }
      tab.update(until: limit)
    }
    return true
  }
}
