import FacetServer
import FacetWire

/// Takes a tab through an action's form and question. The values of a config's action stay here meanwhile, so
/// that it acts on what its question named.
///
/// Each answer is the next step: `fields` to fill in, a `question` to agree to, or neither once it has run.
final class ActionSteps {
  private struct Pending {
    let ticket: Int
    let feature: Pane
    let prepared: PreparedAction
    /// Present once the question has been asked.
    var inputs: Value.Object?
  }

  private let viewer: Viewer
  /// A page shows one form or question at a time.
  private var pending: Pending?
  private var ticketCount = 0

  init(_ viewer: Viewer) { self.viewer = viewer }

  /// A manifest's action needs no ticket: the page fills in its fields, and calls `send`.
  func prepare(_ name: String, of feature: Pane, reply: @escaping RequestFilter.Reply) {
    guard let action = feature.configAction(named: name) else {
      let fields = feature.arguments(of: name).map { Value.array($0.map { Self.field($0, declared: nil) }) }
      return reply(.success(["fields": fields ?? .null]))
    }
    feature.prepare(action) { [weak self] outcome in
      guard let self else { return }
      reply(Result { () throws(FacetError) in try self.begin(outcome.get(), of: feature) })
    }
  }

  /// Takes the form's `text`, or else the agreement to the question. A ticket runs its action at most once.
  func proceed(_ params: Params) throws(FacetError) -> Value {
    guard let pending, try params.int("ticket") == pending.ticket else {
      throw FacetError(.notFound, "nothing was done, as that question is no longer open")
    }
    if let inputs = pending.inputs { return run(pending, inputs: inputs) }
    let texts = try params.object("text") ?? [:]
    let typed = arguments(of: pending).map { ($0.name, $0.value(from: texts[$0.name]?.string ?? "")) }
    return try ask(pending, typed: Value.Object(typed))
  }

  private func begin(_ prepared: PreparedAction, of feature: Pane) throws(FacetError) -> Value {
    ticketCount += 1
    let step = Pending(ticket: ticketCount, feature: feature, prepared: prepared)
    guard !prepared.action.inputs.isEmpty else { return try ask(step, typed: [:]) }
    pending = step
    let fields = zip(arguments(of: step), prepared.action.inputs).map { Self.field($0, declared: $1) }
    return ["ticket": .int(step.ticket), "fields": .array(fields)]
  }

  private func ask(_ step: Pending, typed: Value.Object) throws(FacetError) -> Value {
    let inputs = try step.prepared.checkedInputs(typed)
    guard let question = step.prepared.question(inputs: inputs) else { return run(step, inputs: inputs) }
    ticketCount += 1
    pending = Pending(ticket: ticketCount, feature: step.feature, prepared: step.prepared, inputs: inputs)
    return ["ticket": .int(ticketCount), "question": .string(question)]
  }

  private func run(_ step: Pending, inputs: Value.Object) -> Value {
    pending = nil
    var arguments = inputs
    if step.prepared.action.question != nil { arguments[ConfigAction.confirmation] = true }
    viewer.recording(
      .send(feature: step.feature.id, action: step.prepared.action.name, arguments: arguments)
    ) {
      step.prepared.run(inputs: inputs)
    }
    return [:]
  }

  private func arguments(of step: Pending) -> [Pane.Argument] {
    step.prepared.action.fields.prefix(step.prepared.action.inputs.count).map {
      Pane.Argument(name: $0.name, form: $0.schema)
    }
  }

  private static func field(_ argument: Pane.Argument, declared: Setting?) -> Value {
    let shown = declared?.isSecret == true ? nil : declared?.defaultValue
    // An optional one is its type, or else null.
    let schema = argument.schema["anyOf"]?.array?.first ?? argument.schema
    let choices: Value = schema["type"] == "boolean" ? [true, false] : schema["enum"] ?? []
    return [
      "name": .string(argument.name),
      "isSecret": .bool(declared?.isSecret ?? Credentials.isSureName(argument.name)),
      "prompt": .string(declared.flatMap { $0.help.isEmpty ? nil : $0.help } ?? argument.prompt),
      "text": .string(shown.map { $0.string ?? $0.json } ?? ""), "choices": choices,
    ]
  }
}
