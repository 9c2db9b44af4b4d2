// Times a send with one listener beside a bare locked increment, and fails if a send allocates.
import FacetCAllocations
import FacetKernel
import FacetSystem

struct Tally: Model {
  enum Action: Codable { case add }

  let initialState = 0

  func update(_ state: inout Int, _ action: Action) -> Effect<Action> {
    state += 1
    return .none
  }
}

/// The quickest of several rounds, which is the one least disturbed, and the allocations of the last.
func measure(_ work: () -> Void) -> (nanoseconds: Double, allocations: Int) {
  let repetitions = 200_000
  var best = (nanoseconds: Double.infinity, allocations: 0)
  for _ in 0..<20 {
    let (start, allocated) = (ContinuousClock.now, facet_allocation_count())
    for _ in 0..<repetitions { work() }
    best.allocations = facet_allocation_count() - allocated
    best.nanoseconds = min(best.nanoseconds, start.duration(to: .now).inSeconds * 1e9 / Double(repetitions))
  }
  return best
}

func report() throws -> Bool {
  // Until a process has had a second thread, glibc's mutexes skip their atomic instructions.
  try WorkerThread.start {}
  let counter = Locked(0)
  let bare = measure { counter.withLock { $0 += 1 } }
  let store = Store(Tally())
  let canCount = facet_allocation_count() > 0
  store.listen { _ in }
  let send = measure { store.send(.add) }
  print("| A bare locked increment | \(Int(bare.nanoseconds.rounded())) ns |")
  let ratio = (send.nanoseconds / bare.nanoseconds).rounded()
  print("| A send with one listener | \(Int(send.nanoseconds.rounded())) ns, \(Int(ratio)) times that |")
  print("| Allocations in 200,000 sends | \(canCount ? "\(send.allocations)" : "not counted here") |")
  return send.allocations == 0
}

exit(try report() ? 0 : 1)
