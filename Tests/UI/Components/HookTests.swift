import FacetUI
import Testing

/// A component whose rendering is a closure.
private struct Inline: Component {
  @ViewBuilder let content: @Sendable (Hooks) -> AnyView

  func render(_ hooks: Hooks) -> some View { content(hooks) }
}

struct HookTests {
  private let log = Locked<[String]>([])

  private func note(_ entry: String) { log.withLock { $0.append(entry) } }

  @Test func aHooksChangeRendersOnlyItsOwnComponent() throws {
    let wakeUps = Locked(0)
    let view = Inline { _ in
      note("parent")
      Clicker(name: "a")
      Inline { _ in Text("sibling") }
      List(count: 2) { Clicker(name: "row\($0)-") }
    }
    let tree = ViewTree(view, onChange: { wakeUps.withLock { $0 += 1 } })
    _ = tree.root
    let before = tree.counts
    try tree.press("a0")
    try tree.press("row1-0")
    #expect(tree.root.texts == ["a1", "sibling", "row0-0", "row1-1"])
    #expect((tree.counts.components - before.components, tree.counts.rows - before.rows) == (2, 0))
    #expect(log.current == ["parent"])
    #expect(wakeUps.current == 2)
  }

  @Test func anEquatableComponentWithEqualPropsIsNotRenderedAgain() {
    let tree = ViewTree(Clicker(name: "a"))
    for (name, renderings) in [("a", 1), ("a", 1), ("b", 2)] {
      tree.update(Clicker(name: name))
      #expect(tree.root.texts == ["\(name)0"])
      #expect(tree.counts.components == renderings)
    }
  }

  @Test func anEffectFollowsItsDependenciesAndCleansUp() {
    func view(_ topic: String?) -> Inline {
      Inline { hooks in
        if let topic {
          hooks.effect(dependencies: topic) {
            note("join \(topic)")
          } cleanUp: {
            note("leave \(topic)")
          }
        }
        hooks.effect {
          note("mount")
        } cleanUp: {
          note("unmount")
        }
      }
    }
    do {
      let tree = ViewTree(Group {})
      for topic in ["a", "a", "b", nil] {
        tree.update(view(topic))
        _ = tree.root
      }
    }
    #expect(log.current == ["join a", "mount", "leave a", "join b", "leave b", "unmount"])
  }

  @Test func aHookUnderAnIfDoesNotDisturbTheOthers() {
    func view(_ isLong: Bool) -> Inline {
      Inline { hooks in
        if isLong { Text(hooks.state("first").value) }
        Text(hooks.state("kept \(isLong)").value)
      }
    }
    let tree = ViewTree(view(false))
    _ = tree.root
    tree.update(view(true))
    #expect(tree.root.texts == ["first", "kept false"])
  }

  @Test func aRefRemembersWithoutRendering() throws {
    let tree = ViewTree(
      Inline { hooks in
        let presses = hooks.ref(0)
        Button("Press") {
          presses.value += 1
          note("\(presses.value)")
        }
      })
    for _ in 0..<2 { try tree.press("Press") }
    #expect(log.current == ["1", "2"])
    #expect(tree.counts.components == 1)
  }

  @Test func eachUseOfACustomHookHasItsOwnState() {
    struct Remembered: Hook {
      let initial: String
      func run(_ hooks: Hooks) -> String { hooks.state(initial).value }
    }
    let view = Inline { hooks in
      Text(hooks.use(Remembered(initial: "a")))
      for name in ["b", "c"] { Text(hooks.use(Remembered(initial: name), id: name)) }
    }
    #expect(ViewTree(view, report: note).root.texts == ["a", "b", "c"])
    #expect(log.current == [])
  }

  @Test func aHooksStateFollowsAnIDOfAnyHashableType() {
    struct Item: Hashable { let number: Int }
    func view(_ numbers: [Int], initial: String) -> some View {
      Inline { hooks in
        for number in numbers { Text(hooks.state("\(initial)\(number)", id: Item(number: number)).value) }
      }
    }
    let tree = ViewTree(view([1, 2], initial: "old"), report: note)
    #expect(tree.root.texts == ["old1", "old2"])
    tree.update(view([3, 1], initial: "new"))
    #expect(tree.root.texts == ["new3", "old1"])
    #expect(log.current == [])
  }

  @Test func aHookInALoopWithNoIDIsReported() {
    let view = Inline { hooks in for name in ["a", "b"] { Text(hooks.state(name).value) } }
    #expect(ViewTree(view, report: note).root.texts == ["a", "b"])
    #expect(
      log.current.map { $0.hasSuffix("is reached twice in one rendering; give each call an id") } == [true])
  }

  @Test func anEffectThatNeverStopsSettingStateIsReported() {
    let view = Inline { hooks in
      let count = hooks.state(0)
      hooks.effect(dependencies: count.value) { count.value += 1 }
    }
    _ = ViewTree(view, report: note).root
    #expect(log.current == ["a component sets its state on every rendering; give its effect dependencies"])
  }
}
