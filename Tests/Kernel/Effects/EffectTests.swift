import FacetTestSupport
import FacetTesting
import Testing

/// The actions that an effect sends over some seconds.
func actions(of effect: Effect<String>, over seconds: Int = 100) -> [String] {
  let world = TestWorld()
  let store = world.makeStore(logbook(start: effect))
  world.advance(by: .seconds(seconds))
  return store.state
}

struct EffectTests {
  @Test func mergedEffectsRunTogetherAndSequencedOnesInTurn() {
    let effects: [Effect<String>] = [.after(3, "slow"), .after(1, "quick"), .none, .send("now")]
    #expect(actions(of: .merge(effects)) == ["now", "quick", "slow"])
    #expect(actions(of: .sequence(effects)) == ["slow", "quick", "now"])
  }

  @Test func aSequenceWaitsForAllOfAMerge() {
    #expect(actions(of: .sequence(.merge(.send("a"), .after(2, "b")), .after(1, "c"))) == ["a", "b", "c"])
  }

  @Test func mapsApplyFromTheInsideOut() {
    let effect = Effect.merge(.send(1), .after(1, 2)).map { $0 * 10 }.map { "\($0)!" }
    #expect(actions(of: effect) == ["10!", "20!"])
  }

  @Test func aFailureBecomesAnAction() {
    struct Broken: Error {}
    let failing = Effect<String>.run { _ in
      throw Broken()
    } catch: {
      "\($0.code.rawValue): \($0.message)"
    }
    #expect(actions(of: failing) == ["failed: Broken()"])
  }

  @Test func anObservationSendsEachElementAndThenItsFailure() {
    let (stream, continuation) = AsyncThrowingStream<Int, any Error>.makeStream()
    continuation.yield(1)
    continuation.yield(2)
    continuation.finish(throwing: FacetError(.failed, "cut off"))
    #expect(
      actions(
        of: .observe(stream) {
          "\($0)"
        } catch: {
          $0.message
        }) == ["1", "2", "cut off"])
  }

  @Test func timeChanceAndIDsComeFromTheWorld() {
    let effect = Effect<String>.run { context in
      try? await context.sleep(for: .seconds(60))
      var generator = context.makeRandomNumberGenerator()
      for text in ["\(context.now.timeIntervalSince1970)", "\(context.makeUUID())", "\(context.makeUUID())"] {
        await context.send(text)
      }
      await context.send("\(generator.next())")
    }
    let first = actions(of: effect)
    #expect(first == actions(of: effect))
    #expect(first.first == "1735689660.0")
    #expect(Set(first).count == 4)
  }

  @Test func requestsChainInsideOneEffect() throws {
    let chain = Effect<String>.run { context in
      await context.send(try await context.request(Lookup(context.request(Lookup("a")))))
    } catch: {
      $0.message
    }
    let store = TestStore(logbook(start: chain))
    try store.world.take(Lookup.self).answer("b")
    let second = try store.world.take(Lookup.self)
    #expect(second.request == Lookup("b"))
    second.answer("c")
    store.receive("c") { $0 = ["c"] }
  }

  @Test func leavingAStreamCancelsItsHandler() throws {
    let firstTwo = Effect<String>.run { context in
      for try await number in context.stream(Ticker()).prefix(2) { await context.send("\(number)") }
    } catch: {
      $0.message
    }
    let store = TestStore(logbook(start: firstTwo), isLenient: true)
    let ticker = try store.world.take(Ticker.self)
    ticker.emit(1)
    #expect(!ticker.isOver)
    ticker.emit(2)
    #expect(ticker.isOver)
    #expect(store.state == ["1", "2"])
  }

  @Test func aRequestWithNoHandlerIsUnavailable() async {
    let asking = Effect<String>.run {
      _ = try await $0.request(Lookup("a"))
    } catch: {
      $0.message
    }
    let store = Store(logbook { $0 == "ask" ? asking : .none })
    await store.send("ask").finish()
    #expect(store.state.last == "nothing here answers the directory request 'lookup'")
  }
}
