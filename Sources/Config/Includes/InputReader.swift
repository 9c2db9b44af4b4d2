import FacetKernel
import FacetSystem

/// Gives the `inputs` of each use of a file their values.
struct InputReader {
  /// The credentials among all the values so far.
  private(set) var secrets: [String] = []
  /// The values may end up in a command or an address, so trust in those depends on these.
  private(set) var exposures: [Exposure] = []
  private(set) var isUsed = false

  private let expander: Expander

  init(expander: Expander) { self.expander = expander }

  /// What a file declares. As in a form, an input that is named as `password` is secret unless it says otherwise.
  static func declarations(in root: Field) -> [Setting]? {
    guard let field = root.entry(named: Reference.inputsName) else { return [] }
    return field.settingDeclarations()?.map { $0.secretByName(unlessSaidIn: field.entry(named: $0.name)) }
  }

  mutating func read(_ values: Field, for declared: [Setting], of root: Field) -> [String: Namespace.Input]? {
    isUsed = isUsed || !declared.isEmpty
    let file = root.node.location.source
    let owner = file.inclusion == nil ? "this file" : FilePath.name(of: file.name)
    let collector = TemplateCollector(features: [StatePath.ownName], owner: "")
    let read = collector.reading(values) {
      values.settings(declared, noun: "input", of: owner).map(Value.object)
    }
    guard var read else { return nil }
    var followed: [String: Namespace.Input] = [:]
    for (slot, found) in zip(read.slots, collector.found) {
      let references = slot.template.references
      if slot.template.context == .text, references.allSatisfy({ $0.given != nil }) {
        guard let text = found.field.string() else { return nil }
        read.value.set(.string(text), at: slot.place[...])
      } else if slot.place.count == 1, slot.template.parts.count == 1,
        references[0].path.feature != StatePath.ownName
      {
        followed[slot.place[0]] = .following(references[0])
      } else {
        return found.field.reject("an input may follow a feature only by one reference to its id, alone")
      }
    }
    secrets += SettingType.object(declared).credentials(in: read.value, isWritten: true)
    let mask = SecretMask()
    mask.hold(
      secrets + expander.variables.flatMap(Credentials.inVariable),
      variables: Array(expander.variables.values),
      for: "")

    var (inputs, typed, lines) = ([String: Namespace.Input](), Value.Object(), [String]())
    for input in declared {
      let value = input.type.written(read.value[input.name] ?? .null)
      let given = Reference.Given(value, shown: value.masked(by: mask))
      inputs[input.name] = .given(given, isSecret: input.isSecret)
      let field =
        values.entry(named: input.name)
        ?? root.entry(named: Reference.inputsName)?.entry(named: input.name)?.entry(named: "default")
      guard let field, !field.isOverride else { continue }
      typed[input.name] = field.node.value
      lines.append("\(input.name): \(given.shown.string ?? given.shown.json)")
    }
    if !typed.isEmpty {
      let summary = "\(file.inclusion == nil ? "it" : owner) is given"
      exposures.append(
        Exposure(summary, .object(typed), shown: ["\(summary) \(lines.joined(separator: ", "))"]))
    }
    return inputs.merging(followed) { $1 }
  }
}

extension Value {
  fileprivate func masked(by mask: SecretMask) -> Value {
    switch self {
    case .array(let elements): .array(elements.map { $0.masked(by: mask) })
    case .object(let members): .object(Object(members.map { ($0.key, $0.value.masked(by: mask)) }))
    case .string(let text): .string(mask.masking(text, for: .file))
    case .null, .bool: self
    default: mask.masking(json, for: .file) == json ? self : .string(.secretMask)
    }
  }
}
