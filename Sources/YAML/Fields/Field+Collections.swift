import FacetValues

/// The entries of a mapping whose keys are known beforehand.
package struct Fields {
  package let owner: Field
  /// In the file's order, each under its proper name.
  package let all: [Field]

  package subscript(name: String) -> Field? { all.first { $0.name == name } }

  /// The entry, after a report if there is none.
  package func require(_ name: String) -> Field? {
    if let field = self[name] { return field }
    owner.reportAtKey("\(owner.subject) needs \(name.quoted)")
    return nil
  }

  /// The only entry with one of these names, after a report if there is none or there are more.
  package func requireOne(of names: [String]) -> Field? {
    let found = all.filter { names.contains($0.name) }
    if found.isEmpty { owner.reportAtKey("\(owner.subject) needs one of \(names.joined(separator: ", "))") }
    for extra in found.dropFirst() {
      extra.reportAtKey("\(extra.subject) cannot be used together with \(found[0].subject)")
    }
    return found.count == 1 ? found[0] : nil
  }
}

extension Field {
  /// The items of a list. Nothing written is an empty list.
  package func list() -> [Field]? {
    guard case .sequence(let elements) = node.content else {
      return isNull ? [] : reject(expecting: "a list", advice: "; write [a, b], or start each item with '- '")
    }
    return elements.enumerated().map { child($1, name: String($0), at: $1.location) }
  }

  /// The items of a list, or else this one value.
  package func oneOrMany() -> [Field] { isList ? list() ?? [] : [self] }

  /// The entries of a mapping with any keys. Nothing written is an empty mapping.
  package func entries() -> [Field]? {
    guard case .mapping(let entries) = node.content else {
      let advice =
        node.text.map {
          $0.contains(":") ? "; put a plain space after the colon" : "; each key needs a colon"
        }
        ?? "; write each key with a colon after it, and no '- '"
      return isNull ? [] : reject(expecting: "a mapping of 'key: value' entries", advice: advice)
    }
    return entries.indices.compactMap { index in
      let entry = entries[index]
      guard entry.isSeveredText else { return child(entry.value, name: entry.key, at: entry.location) }
      guard index > 0, let start = entries[index - 1].value.text, !start.isEmpty else { return nil }
      let pieces = [start] + entries[index...].prefix(while: \.isSeveredText).map(\.key)
      let advice =
        start.last?.isNumber == true && entry.key.first?.isNumber == true
        ? "write a number with no comma, and a point for decimals"
        : "use quotes, as in \(pieces.joined(separator: ", ").quoted)"
      let message = "inside {…} a comma ends the value, so \(entry.key.quoted) became a key; \(advice)"
      reading.report(Diagnostic(message, at: entry.location))
      return nil
    }
  }

  /// The entries of a mapping, after a report for each key that is not `known`. Letter case is forgiven.
  ///
  /// A report reads `unknown <noun> 'stpe' for <owner>`. `elsewhere` may name the key under which one belongs.
  package func fields(
    _ known: [String], noun: String = "key", of owner: String? = nil,
    elsewhere: (String) -> String? = { _ in nil }
  ) -> Fields? {
    guard let entries = entries() else { return nil }
    reading.note(self, takes: known)
    var found: [Field] = []
    for entry in entries where !entry.isAnchorHolder {
      guard let name = known.index(ofName: entry.name).map({ known[$0] }) else {
        let message = "unknown \(noun) \(entry.name.quoted)\(owner.map { " for \($0)" } ?? "")"
        if let home = elsewhere(entry.name) {
          entry.reportAtKey("\(message); it belongs under \(home.quoted), indented one level further")
        } else {
          entry.reportUnknown(message, candidates: known)
        }
        continue
      }
      if let first = found.first(where: { $0.name == name }) {
        entry.reportAtKey("duplicate key \(entry.subject); the first is on line \(first.keyLocation.line)")
      } else {
        found.append(name == entry.name ? entry : child(entry.node, name: name, at: entry.keyLocation))
      }
    }
    return Fields(owner: self, all: found)
  }

  /// Whether it is one of a file's top-level `x-` keys, which are free to hold anchors.
  private var isAnchorHolder: Bool { name.hasPrefix("x-") && parent?.parent == nil && !isOverride }

  /// A look at one entry before the mapping as a whole can be checked.
  package func entry(named name: String) -> Field? {
    guard case .mapping(let entries) = node.content, let index = entries.map(\.key).index(ofName: name) else {
      return nil
    }
    return child(entries[index].value, name: name, at: entries[index].location)
  }

  /// Any data, with plain scalars typed by the core schema, or else `asTyped`: all but `null` as strings.
  package func value(asTyped: Bool = false) -> Value? {
    switch node.content {
    case .sequence:
      return list()?.readAll { $0.value(asTyped: asTyped) }.map(Value.array)
    case .mapping:
      let members = entries()?.readAll { entry in entry.value(asTyped: asTyped).map { (entry.name, $0) } }
      return members.map { .object(Value.Object($0)) }
    case .scalar(let typed, _):
      if isNull { return .null }
      if let input = soleInput { return value(ofInput: input, as: .any) }
      if case .template(let written) = template(of: .any) { return written }
      guard let text = string() else { return nil }
      return asTyped || text != typed ? .string(text) : node.value
    }
  }
}

extension [Field] {
  /// Reads every field, even after one has failed, and returns the results if none did.
  package func readAll<Result>(_ read: (Field) -> Result?) -> [Result]? {
    let results = compactMap(read)
    return results.count == count ? results : nil
  }
}
