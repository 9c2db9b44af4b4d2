import FacetTestSupport
import FacetTesting
import Testing

private struct Quad<Part: Codable & Equatable & Sendable>: Codable, Equatable {
  var a: Part
  var b: Part
  var c: Part
  var d: Part

  init(_ part: Part) { (a, b, c, d) = (part, part, part, part) }
}

/// One level, which holds a kilobyte of its own beside the next.
private struct Level<Inner: Model>: Model where Inner.Action == Int {
  struct State: Codable, Equatable {
    var ballast = Quad(Quad(Quad("text")))
    var inner: Inner.State
  }

  let initialState: State
  let link: Child<State, Int, Inner>
  var children: [ChildLink<State, Int>] { [link] }

  init(_ inner: Inner) {
    initialState = State(inner: inner.initialState)
    link = Child(inner, state: \State.inner) { $0 }
  }

  func update(_ state: inout State, _ action: Int) -> Effect<Int> { link.update(&state, action) }
}

struct NestingTests {
  @Test func largeStateNestedTwentyDeepFitsAStackOfOneMegabyte() async throws {
    let heard = Locked<[Int]>([])
    let leaf = Sketch<Int, Int>(0) { total, amount in
      total += amount
      heard.withLock { [total] in $0.append(total) }
      return amount == 1 ? .send(10) : .none
    }
    try await onThreads(1, stackSize: 1 << 20, nest(leaf, depth: 20))
    #expect(heard.current == [1, 11])
  }
}

/// Wraps a model in levels, and returns the work of running it.
private func nest<Inner: Model>(_ model: Inner, depth: Int) -> @Sendable (Int) -> Void
where Inner.Action == Int {
  guard depth == 0 else { return nest(Level(model), depth: depth - 1) }
  return { _ in Store(model).send(1) }
}
