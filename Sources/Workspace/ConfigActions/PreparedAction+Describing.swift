// What people and the action log are told of an action's values.
extension PreparedAction {
  /// A question names rows up to this many characters, and counts the rest.
  private static let namesLength = 500

  /// Its help, with the values of its references.
  var help: String { action.help.flatMap { shown($0, with: values) } ?? action.declaration.help }

  /// What a person must agree to first, if anything. It has a row's own text, whatever that looks like.
  func question(inputs: Value.Object) -> String? {
    guard let template = action.question, let text = shown(template, with: values(with: inputs)) else {
      return nil
    }
    let lists = action.operand.references.filter { $0.path.isOfMarks && values.lists[$0] != nil }.distinct
    guard let items = lists.first.flatMap({ values.lists[$0] }), items.first?.path.isOfMarks == true else {
      return text
    }
    let count = "\(items.count) marked \(items.count == 1 ? "row" : "rows")"
    guard !template.listReferences.contains(where: \.path.isOfMarks) else { return "\(count).\n\(text)" }
    let columns = lists.filter { $0.path.list == lists[0].path.list }.map(values.texts)
    let names = items.indices.map { row in
      columns.compactMap { $0.dropFirst(row).first }.joined(separator: " ")
    }
    return "\(count): \(Self.listing(names))\n\(text)"
  }

  /// The values that make two of its jobs the same.
  func usedTexts(with inputs: Value.Object) -> [Reference: String] {
    let values = values(with: inputs)
    let used = Set(usedReferences.flatMap { values.lists[$0] ?? [$0] })
    return values.texts.filter { used.contains($0.key) }
  }

  /// The values that tell one of its jobs from another, in a few words.
  func subject(with inputs: Value.Object) -> String {
    let texts = action.operand.references.filter { !action.isSecret($0) && $0.given?.isHidden != true }
      .flatMap(values(with: inputs).texts)
    return workspace.secrets.masking(texts.filter { !$0.isEmpty }.distinct.joined(separator: ", ")).shortened(
      to: 60)
  }

  /// Each value by its path, and every answer to `ask`, as one that it does not use may be the reason for it.
  func loggedValues(with inputs: Value.Object) -> Value.Object {
    var logged = Value.Object()
    for reference in usedReferences where !action.isInput(reference) {
      let texts = reference.given?.isHidden == true ? [.secretMask] : values.texts(of: reference)
      logged["\(reference.path)"] =
        reference.path.isList ? .array(texts.map(Value.string)) : .string(texts.first ?? "")
    }
    for input in action.inputs {
      logged["\(ConfigAction.inputScope).\(input.name)"] =
        input.setting.isSecret ? .string(.secretMask) : inputs[input.name]
    }
    return logged
  }

  private var usedReferences: [Reference] { action.operand.references + (place?.references ?? []) }

  private func shown(_ template: Template, with values: ReferenceValues) -> String? {
    let parts = template.parts.map { part -> Template.Part in
      switch part {
      case .text(let text): .text(workspace.secrets.masking(text))
      case .reference(let reference):
        action.isSecret(reference) || reference.given?.isHidden == true
          ? .text(.secretMask) : .text(Self.listing(values.texts(of: reference)))
      }
    }
    return try? Template(parts).render(with: [:])
  }

  private static func listing(_ names: [String]) -> String {
    var length = 0
    let shown = names.prefix { name in
      defer { length += name.count + 2 }
      return length < namesLength
    }
    return shown.joined(separator: ", ")
      + (shown.count < names.count ? ", and \(names.count - shown.count) more" : "")
  }
}

extension Array where Element: Hashable {
  /// The first of each, in order.
  package var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
