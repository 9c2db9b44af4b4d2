import FacetSystem
import Testing

@testable import FacetWorkspace

struct WatchdogTests {
  private final class Keyboard: WorkspaceHost.Keyboard {
    let keys: WakePipe
    let endingSignal: Int32? = nil

    init() throws { keys = try WakePipe() }

    func descriptors(includingKeys: Bool) -> [Int32] { includingKeys ? [keys.descriptor.number] : [] }
    func read(_ ready: [Int32]) { if ready.contains(keys.descriptor.number) { keys.reset() } }
  }

  @Test func theHostIsWokenForAKeyThatWasReadWhileItWasStuck() throws {
    let (keyboard, isWokenAfterRead) = (try Keyboard(), Condition(false))
    keyboard.keys.wake()
    let watchdog = try Watchdog(
      signals: [], wakeHost: { isWokenAfterRead.withLock { $0 = !keyboard.keys.isAwake } }, onSignal: { _ in }
    )
    defer { watchdog.note(.finished) }
    watchdog.set(keyboard: keyboard)
    #expect(isWokenAfterRead.wait(timeout: .seconds(60)) { $0 })
  }
}
