/// What to do after an update. It is only a description: the store runs it.
///
///     case .refresh:
///       return .run { context in
///         await context.send(.loaded(try await context.request(HTTP.get(url))))
///       } catch: { error in
///         .failed(error)
///       }
public struct Effect<Action: Sendable>: Sendable {
  let node: EffectNode?

  init(node: EffectNode?) { self.node = node }

  init(_ kind: EffectNode.Kind, _ children: [EffectNode] = []) { node = EffectNode(kind, children) }

  /// Does nothing.
  public static var none: Effect { Effect(node: nil) }

  /// Sends an action, after those that are already queued.
  public static func send(_ action: Action) -> Effect { Effect(.send(action)) }

  /// Runs asynchronous work, which reaches the world and the store through its context.
  public static func run(
    file: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @Sendable (_ context: EffectContext<Action>) async -> Void
  ) -> Effect {
    Effect(.run(.init(name: "an effect", site: CallSite(file, line)) { await work(EffectContext($0)) }))
  }

  /// Runs asynchronous work that can fail, and sends the action that `recover` makes of a failure.
  /// Being cancelled is no failure.
  public static func run(
    file: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @Sendable (_ context: EffectContext<Action>) async throws -> Void,
    catch recover: @escaping @Sendable (FacetError) -> Action
  ) -> Effect {
    run(file: file, line: line) { context in await context.attempt(work, catch: recover) }
  }

  /// Is chosen for work that throws and has no `catch:`, so that the compiler says what is missing.
  @available(
    *, unavailable,
    message:
      "this work can throw: add 'catch: { error in … }' to turn a failure into an action, or use 'load'"
  )
  public static func run(
    file: StaticString = #fileID, line: Int = #line,
    _ work: @escaping @Sendable (_ context: EffectContext<Action>) async throws -> Void
  ) -> Effect { .none }

  /// Makes a request whose answer is of no use, and sends the action that `recover` makes of a failure.
  ///
  ///     case .copy: return .request(HostApp.copy(state.text), catch: Action.failed)
  public static func request(
    _ request: @autoclosure () throws -> some Request, file: StaticString = #fileID, line: Int = #line,
    catch recover: @escaping @Sendable (FacetError) -> Action
  ) -> Effect {
    let made = Result(catching: request)
    return run(file: file, line: line, { try await $0.request(made.get()) }, catch: recover)
  }

  /// Answers whoever sent the action: ``EventTask/reply(as:)``, or a JSON client. The first reply counts.
  public static func reply(_ value: some Codable & Sendable) -> Effect {
    Effect(.reply(.success(Answer(value))))
  }

  /// Tells whoever sent the action that it was not done, in place of a reply. A person gets a warning, a client
  /// an error, and a flow fails. A recording leaves such an action out, so do not change the state with it.
  public static func fail(_ error: FacetError) -> Effect { Effect(.reply(.failure(error))) }

  /// Tells every feature that is subscribed to a topic.
  public static func publish<Message>(_ message: Message, to topic: Topic<Message>) -> Effect {
    Effect(.publish(topic: topic.name, Answer(message)))
  }

  /// Runs effects at the same time. They start in order.
  public static func merge(_ effects: Effect...) -> Effect { merge(effects) }

  /// Runs effects at the same time. They start in order.
  public static func merge(_ effects: some Sequence<Effect>) -> Effect { group(.merge, effects) }

  /// Runs effects one after another, each when the last has finished or been cancelled.
  public static func sequence(_ effects: Effect...) -> Effect { sequence(effects) }

  /// Runs effects one after another, each when the last has finished or been cancelled.
  public static func sequence(_ effects: some Sequence<Effect>) -> Effect { group(.sequence, effects) }

  /// Changes each action that this effect sends.
  public func map<Other>(_ transform: @escaping @Sendable (Action) -> Other) -> Effect<Other> {
    node.map { Effect<Other>(.map(lift(transform)), [$0]) } ?? .none
  }

  private static func group(_ kind: EffectNode.Kind, _ effects: some Sequence<Effect>) -> Effect {
    let nodes = effects.compactMap(\.node)
    return nodes.count > 1 ? Effect(kind, nodes) : Effect(node: nodes.first)
  }
}
