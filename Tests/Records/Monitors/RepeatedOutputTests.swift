import FacetCapabilities
import Testing

@testable import FacetKernel

struct RepeatedOutputTests {
  enum Guess: CaseIterable { case right, none, shorter, longer, wrongAtFirst, wrongAtLast }

  @Test(arguments: Guess.allCases)
  func anOutputIsWholeWhateverWasExpectedAndIsCopiedOnlyIfItDiffers(guess: Guess) async throws {
    let whole = Array((1...300_000).map { "\($0)\n" }.joined().utf8)
    var expected = whole
    switch guess {
    case .right: break
    case .none: expected = []
    case .shorter: expected.removeLast()
    case .longer: expected.append(0)
    case .wrongAtFirst: expected[0] = 0
    case .wrongAtLast: expected[whole.count - 1] = 0
    }
    var call = Call(feature: "command", request: Program.run(["seq", "1", "300000"]))
    call.longOutput = LongOutput(expected: expected) { _ in }
    let live = LiveCapabilities()
    let output: Program.Output = try await live.handlers().respond(to: call).typed()
    let isWhole = output.stdout == whole
    let isShared = output.stdout.withUnsafeBytes { own in
      expected.withUnsafeBytes { $0.baseAddress == own.baseAddress }
    }
    #expect(isWhole && isShared == (guess == .right))
  }
}
