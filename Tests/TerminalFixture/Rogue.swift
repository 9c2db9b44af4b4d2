import FacetSystem
import FacetUI

/// A feature that does, on a key each, all that a terminal has to survive.
struct Rogue: Feature {
  struct State: Codable, Equatable {
    var count = 0
    @Transient var ticks = 0
    @Transient var note = ""
    @Transient var followsPointer = false
    @Transient var isSpinning = false
  }

  enum Action: Codable {
    case increment, tick, flood, nap, spin, followPointer, chatter
    case trap, misindex, spawn, overflow, hang, wait, leave
    case trapElsewhere, overflowElsewhere, hangElsewhere
    case edit, copy, finish, bell
    case noted(text: String)
  }

  static let keys: KeyValuePairs<String, Character> = [
    "increment": "+", "flood": "f", "nap": "n", "spin": "s", "followPointer": "m", "chatter": "p",
    "trap": "t", "misindex": "i", "spawn": "k",
    "overflow": "o", "hang": "h", "wait": "w", "leave": "l", "trapElsewhere": "T", "overflowElsewhere": "O",
    "hangElsewhere": "H", "edit": "e", "copy": "c", "finish": "x", "bell": "b",
  ]

  /// Whether its very first view traps.
  let isCursed = CommandLine.arguments.contains("--cursed")
  var initialState: State { State() }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .increment: state.count += 1
    case .tick: state.ticks += 1
    case .noted(let text): state.note = text
    case .spin: state.isSpinning.toggle()
    case .followPointer: state.followsPointer.toggle()
    case .chatter:
      for line in 1...20_000 { print("printed line \(line)") }
      state.note = "chattered"
    case .trap: fatalError("the rogue's last words")
    case .misindex: state.count = [1][state.count + 1]
    case .spawn:
      // Never released, as a program that a handler runs is not in a crash or a hang.
      _ = (try? ChildProcess(Launch(["sh", "-c", "echo $$ > pid; exec sleep 60"]))).map(
        Unmanaged.passRetained)
    case .overflow: state.count = depth(state.count)
    case .hang:
      announceHang()
      while true { sleep(1) }
    case .wait:
      announceHang()
      while FileSystem.exists("hanging") { usleep(5000) }
    case .leave: exit(7)
    case .trapElsewhere: return .run { await $0.send(.trap) }
    case .overflowElsewhere: return .run { await $0.send(.overflow) }
    case .hangElsewhere: return .run { await $0.send(.hang) }
    case .flood:
      return .run { context in while !Task.isCancelled { await context.send(.tick) } }
    case .nap:
      // The long sleep is cancelled, and must not hold up the short one or leave a timer behind.
      let long = Effect<Action>.run { try? await $0.sleep(for: .seconds(3_600)) }.cancellable(id: "long")
      let short = Effect<Action>.run { try? await $0.sleep(for: .milliseconds(20)) }
      return .merge(long, .sequence(short, .cancel(id: "long"), .send(.noted(text: "rested"))))
    case .edit: return ask(HostApp.edit(text: "draft\n", fileExtension: "md"))
    case .copy: return ask(HostApp.copy("héllo\u{7}"))
    case .bell: return ask(HostApp.notify("look\u{7} here"))
    case .finish: return ask(HostApp.exit(status: 3, output: "the result\n"))
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    if isCursed { fatalError("cursed") }
    return VStack(alignment: .start) {
      Text("Count: \(state.count)").bold()
      Text("Ticks: \(state.ticks)")
      Text("Note: \(state.note)")
      Button("Increment") { send(.increment) }
      if state.isSpinning { Spinner("spinning") }
      if state.followsPointer {
        Text("Point here").onHover { send(.noted(text: $0.map { "over \($0.x)" } ?? "gone")) }
      }
    }
  }

  private func ask(_ request: some Request) -> Effect<Action> {
    .run { context in
      await context.send(.noted(text: "\(try await context.request(request))"))
    } catch: {
      .noted(text: $0.message)
    }
  }

  private func depth(_ level: Int) -> Int { level < 0 ? 0 : depth(level + 1) + 1 }

  /// A hung feature cannot draw, so it tells the test with a file.
  private func announceHang() { try? FileSystem.write([], to: "hanging") }
}
