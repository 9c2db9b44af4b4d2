/// A public action that a config gives a feature.
package struct ConfigAction: Hashable, Sendable {
  /// What it does. The raw value is its key in a config.
  package enum Kind: String, CaseIterable, Codable, Sendable {
    case run, exec, send, copy, open, sql, http, go

    /// Whether it works in the background, has output, and can be cancelled.
    package var isWork: Bool { self == .run || self == .sql || self == .http }
  }

  /// One of the things that it asks for.
  package struct Input: Hashable, Sendable {
    package var setting: Setting
    /// Its default, if that has references.
    package var prefill: Template?
    /// The command that prints its options, one on each line.
    package var options: TemplatedValue?
    /// A regular expression that all of its text must match.
    package var pattern: String?
    /// The height of its field, if it takes several lines.
    package var lines: Int?
    package var mayBeEmpty: Bool

    package init(_ setting: Setting, mayBeEmpty: Bool) {
      (self.setting, self.mayBeEmpty) = (setting, mayBeEmpty)
    }

    package var name: String { setting.name }
  }

  /// The argument by which a client says that a person has agreed.
  package static let confirmation = "confirmed"
  /// What stands for the action's own inputs in a reference, as in `${ask.replicas}`.
  package static let inputScope = "ask"

  /// Its name, help and keys, as a manifest's action has them.
  package var declaration: Manifest.Action
  package var kind: Kind
  /// A command; `{feature, action, args}`; a text; an address; SQL, alone or as `{database, query}`; a request;
  /// or the title of a page.
  package var operand: TemplatedValue
  package var question: Template?
  /// Its help, if that has references. The declaration's then has dots in their places.
  package var help: Template?
  package var inputs: [Input] = []
  package var condition: ActionCondition?
  /// The people and groups who may run it, unless all may.
  package var allowed: [String]?
  /// Whether its output is shown as it comes, rather than its last line as a notice.
  package var showsOutput = false
  package var timeout: Duration?
  /// Whether it may run beside itself with the same values.
  package var isConcurrent = false

  package init(_ declaration: Manifest.Action, kind: Kind, operand: TemplatedValue) {
    self.declaration = declaration
    self.kind = kind
    self.operand = operand
  }

  package var name: String { declaration.name }

  package var settings: [Setting] { inputs.map(\.setting) }
  /// The title of the page that it goes to.
  package var destination: String? { kind == .go ? operand.value.string : nil }
  /// The feature and the action that it sends.
  package var recipient: (feature: String, action: String)? {
    kind == .send ? (operand.value["feature"]?.string ?? "", operand.value["action"]?.string ?? "") : nil
  }

  /// Whether it stands before the plugin's action of its own name, to give that an `allow`, a `when` or a question.
  package func isGuard(of feature: String) -> Bool { recipient.map { $0 == (feature, name) } ?? false }

  /// All of its references to features.
  package var references: [Reference] { neededReferences + (condition?.references ?? []) }
  /// The features that it reads, or sends to.
  package var usedFeatures: [String] {
    references.filter { $0.given == nil }.map(\.path.feature) + (recipient.map { [$0.feature] } ?? [])
  }
  /// The references that must have values for it to start.
  var neededReferences: [Reference] { allReferences.filter { !isInput($0) } }
  /// Those that may be `NULL`, as they are only shown, or stand where that has a meaning.
  var nullableReferences: Set<Reference> {
    let strict = operand.references.filter { [bound = operand.boundReferences] in !bound.contains($0) }
    return Set(neededReferences).subtracting(strict + inputs.flatMap { $0.options?.references ?? [] })
  }
  package var inputReferences: [Reference] { allReferences.filter(isInput) }
  /// The features whose marked rows it acts on.
  var markedFeatures: Set<String> {
    Set(operand.references.filter { $0.path.isOfMarks && !isInput($0) }.map(\.path.feature))
  }

  /// Whether a reference is to one of its secret inputs.
  package func isSecret(_ reference: Reference) -> Bool {
    isInput(reference) && inputs.contains { $0.setting.isSecret && reference.path.firstName == $0.name }
  }

  /// The form of its arguments, as a client sends them.
  package var fields: [Schema.Field] {
    let confirmation = question.map { _ in [Schema.Field(name: Self.confirmation, schema: .bool)] }
    return settings.map { Schema.Field($0, in: []) } + (confirmation ?? [])
  }

  private var allReferences: [Reference] {
    let templates = [question, help] + inputs.map(\.prefill)
    return operand.references + templates.flatMap { $0?.references ?? [] }
      + inputs.flatMap { $0.options?.references ?? [] }
  }

  package func isInput(_ reference: Reference) -> Bool {
    !inputs.isEmpty && reference.path.feature == Self.inputScope
  }
}
