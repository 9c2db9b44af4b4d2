/// Labelled fields, and a button that sends them only if all are valid.
///
///     let person = send.binding(state.person, Action.edited)
///     Form(onSubmit: { send(.save) }) {
///       FormField("Name", text: person.name).required()
///       FormField("Age", number: person.age).check(state.person.age >= 18, or: "Only adults can join.")
///     }
///
/// Enter goes on to the next field, and from the last one submits. A field's problem shows once Enter or the
/// button has met it, and the focus goes to the first.
public struct Form: Component {
  /// What one person has done in it. Fields are known by their labels.
  private struct Progress: Equatable {
    var typed: [String: String] = [:]
    var checked: Set<String> = []
    /// The field to which the focus is being moved.
    var next: String?
    /// Whether Escape has been pressed since the last submission.
    var hasTriedToLeave = false
  }

  private static let widestLabel = 24

  private let button: String
  private let isSubmitting: Bool
  private let failure: FacetError?
  private let onSubmit: @Sendable () -> Void
  private let onCancel: (@Sendable () -> Void)?
  private let fields: [FormField]

  /// Creates a form.
  ///
  /// - Parameters:
  ///   - button: What the button that submits says.
  ///   - isSubmitting: Whether the last submission is still under way. Meanwhile the fields take no change, as
  ///     what was typed would not be sent, and Escape leaves only at its second press.
  ///   - failure: Why the last one failed.
  ///   - onSubmit: What to do once every field is valid.
  ///   - onCancel: What Escape and a Cancel button do. Without it there is no such button.
  ///   - fields: The fields, each with a label of its own.
  public init(
    button: String = "Save", isSubmitting: Bool = false, failure: FacetError? = nil,
    onSubmit: @escaping @Sendable () -> Void, onCancel: (@Sendable () -> Void)? = nil,
    @FormBuilder fields: () -> [FormField]
  ) {
    (self.button, self.isSubmitting, self.failure) = (button, isSubmitting, failure)
    (self.onSubmit, self.onCancel, self.fields) = (onSubmit, onCancel, fields())
  }

  /// A column of stacks with the role `field`, and a row of buttons.
  public func render(_ hooks: Hooks) -> some View {
    let progress = hooks.state(Progress())
    let labelWidth = min(fields.map { CellWidth.of(text: $0.label) }.max() ?? 0, Self.widestLabel)
    let warn: @Sendable () -> Void = { progress.value.hasTriedToLeave = true }
    let cancel = isSubmitting && !progress.value.hasTriedToLeave ? warn : onCancel
    let form = VStack(spacing: 1) {
      VStack {
        ForEach(fields.indices, id: { fields[$0].label }) { row($0, labelWidth: labelWidth, progress) }
      }
      .prop("dim", .flag(isSubmitting))
      if isSubmitting, progress.value.hasTriedToLeave {
        Text("This is still being sent. If you leave now, it may be lost.").color(.warning).prop(
          "role", "alert")
      }
      if let failure { Text(failure.message).color(.error).prop("role", "alert") }
      HStack(spacing: 2) {
        Button(button) { submit(progress) }.prop("role", "primary")
          .onFocusChange { _ in progress.value.next = nil }
        if onCancel != nil, let cancel { Button("Cancel", action: cancel) }
        if isSubmitting { Spinner() }
      }
    }
    cancel.map(form.onCancel) ?? form.body
  }

  private func row(_ index: Int, labelWidth: Int, _ progress: Binding<Progress>) -> some View {
    let (field, label) = (fields[index], fields[index].label)
    let problem = progress.value.checked.contains(label) ? problem(of: field, progress.value) : nil
    let control = field.control(
      .init(typed: progress.typed[dynamicMember: \.[label]], isLocked: isSubmitting) {
        advance(from: index, progress)
      }
    )
    .autofocus(progress.value.next == label).invalid(problem != nil && field.isPlain)
    return HStack(alignment: .start, spacing: 2) {
      Text(label).frame(width: labelWidth).prop("role", "label")
      VStack {
        field.isPlain ? control.onFocusChange { _ in progress.value.next = nil } : control
        if !field.help.isEmpty { Text(field.help).color(.muted) }
        if let problem { Text(problem).color(.error).prop("role", "alert") }
      }
      .frame(minWidth: 24).grow()
    }
    .prop("role", "field")
  }

  private func problem(of field: FormField, _ progress: Progress) -> String? {
    field.problem(typed: progress.typed[field.label])
  }

  private func advance(from index: Int, _ progress: Binding<Progress>) {
    guard index + 1 < fields.count else { return submit(progress) }
    progress.value.checked.insert(fields[index].label)
    if problem(of: fields[index], progress.value) == nil { progress.value.next = fields[index + 1].label }
  }

  private func submit(_ progress: Binding<Progress>) {
    guard !isSubmitting else { return }
    guard let wrong = fields.first(where: { problem(of: $0, progress.value) != nil }) else {
      // A form that is cleared for the next entry must not greet it with problems.
      progress.value = Progress()
      return onSubmit()
    }
    progress.value = Progress(
      typed: progress.value.typed, checked: Set(fields.map(\.label)), next: wrong.label)
  }
}
