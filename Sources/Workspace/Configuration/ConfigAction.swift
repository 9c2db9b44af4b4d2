/// A public action that a config gives a feature.
package struct ConfigAction: Hashable, Sendable {
  /// What it does. The raw value is its key in a config.
  package enum Kind: String, CaseIterable, Codable, Sendable {
    case run, exec, send, copy, open, sql
  }

  /// The argument by which a client says that a person has agreed.
  package static let confirmation = "confirmed"
  /// What stands for the action's own inputs in a reference, as in `${ask.replicas}`.
  package static let inputScope = "ask"

  /// Its name, help and keys, as a manifest's action has them.
  package var declaration: Manifest.Action
  package var kind: Kind
  /// A command; `{feature, action, args}`; a text; an address; or SQL, alone or as `{database, query}`.
  package var operand: TemplatedValue
  package var question: Template?
  package var inputs: [Setting] = []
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

  /// Its references to features.
  package var references: [Reference] { allReferences.filter { !isInput($0) } }

  package var inputReferences: [Reference] { allReferences.filter(isInput) }

  /// Whether a reference is to one of its secret inputs.
  package func isSecret(_ reference: Reference) -> Bool {
    isInput(reference) && inputs.contains { $0.isSecret && reference.path.steps.first == .name($0.name) }
  }

  /// The form of its arguments, as a client sends them.
  package var fields: [Schema.Field] {
    let confirmation = question.map { _ in [Schema.Field(name: Self.confirmation, schema: .bool)] }
    return inputs.map { Schema.Field($0, in: []) } + (confirmation ?? [])
  }

  private var allReferences: [Reference] { operand.references + (question?.references ?? []) }

  private func isInput(_ reference: Reference) -> Bool {
    !inputs.isEmpty && reference.path.feature == Self.inputScope
  }
}
