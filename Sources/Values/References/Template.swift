/// Text with references in it, which knows how to keep their values from becoming anything but data.
package struct Template: Hashable, Sendable {
  package enum Part: Hashable, Sendable {
    case text(String)
    case reference(Reference)
  }

  /// Where the result goes.
  package enum Context: Hashable, Sendable {
    case text, header, url, shell, sql
    /// One word of a command that is a list.
    case argument
    /// A value in a JSON document. A reference that is all of it keeps its type.
    case json
    /// A file's path, which starts at a folder.
    case path(from: String)
    /// Such a path, or the address of a database.
    case database(from: String)
  }

  package var parts: [Part]
  package var context: Context
  /// The references of a line for the shell whose values become a program's arguments.
  var passedOn: [Reference] = []

  package init(_ parts: [Part], in context: Context = .text) {
    self.parts = parts.filter { $0 != .text("") }
    self.context = context
  }

  package var references: [Reference] {
    parts.compactMap { if case .reference(let reference) = $0 { reference } else { nil } }
  }

  /// The references whose values `ps` would show.
  package var referencesInArguments: [Reference] { context == .argument ? references : passedOn }

  /// Puts another reference in the place of each. Returns whether there was one for all.
  package mutating func replaceReferences(with replacement: (Reference) -> Reference?) -> Bool {
    var replaced: [Reference: Reference] = [:]
    for case (let index, .reference(let old)) in parts.enumerated() {
      guard let new = replacement(old) else { return false }
      (parts[index], replaced[old]) = (.reference(new), new)
    }
    passedOn = passedOn.compactMap { replaced[$0] }
    return true
  }

  /// It as a config would have it. `text` may change the parts that are no references.
  package func written(text: (String) -> String = { $0 }) -> String {
    joined(text: { escaping(text($0)) }) { "\($0)" }
  }

  /// It as a setting holds it until references have values: as written, or with none as plain text.
  package var unresolved: String { references.isEmpty ? joined { _ in "" } : written() }

  /// The text with each reference's value, which `values` must have. Throws if one cannot be made safe here.
  package func render(with values: [Reference: String]) throws(FacetError) -> String {
    func value(of reference: Reference) -> String { values[reference] ?? "" }
    if let bad = references.first(where: { value(of: $0).utf8.contains(where: isRefused) }) {
      let what =
        context == .header ? "a line break, which a header cannot" : "a NUL, which no command or path can"
      throw FacetError(.invalid, "\(bad.path) holds \(what)")
    }
    switch context {
    case .text, .json, .header, .argument: return joined(reference: value)
    case .sql: return try statement(with: values, typed: [:])["text"]?.string ?? ""
    case .database(let folder):
      // What is written says which it is, unless a reference gives all of it.
      let isAddress = DatabaseAddress(parts.count == 1 ? joined(reference: value) : unresolved) != nil
      return try Template(parts, in: isAddress ? .url : .path(from: folder)).render(with: values)
    case .path(let folder):
      // It would lead to the folder above the one that was meant.
      if let empty = references.first(where: { value(of: $0).isEmpty && $0.fallback == nil }) {
        throw FacetError(.invalid, "\(empty.path) is empty, so it names no file or folder")
      }
      let path = joined(reference: value)
      return path.utf8.first == UInt8(ascii: "/") ? path : "\(folder)/\(path)"
    case .url: return try parts.count == 1 ? joined(reference: value) : url(with: value)
    case .shell: return shellLine(with: value)
    }
  }

  private func isRefused(_ byte: UInt8) -> Bool {
    context == .header ? [0, 10, 13].contains(byte) : byte == 0 && ![.text, .json, .url].contains(context)
  }

  private func joined(text: (String) -> String = { $0 }, reference: (Reference) -> String) -> String {
    parts.map { part in
      switch part {
      case .text(let plain): text(plain)
      case .reference(let found): reference(found)
      }
    }.joined()
  }

  private func url(with value: (Reference) -> String) throws(FacetError) -> String {
    // Escaping leaves dots alone, and a client would resolve a segment of them. A NUL marks where values are.
    let marked = joined { "\0" + value($0).percentEscaped }
    for segment in marked.utf8.prefix(while: { !"?#".utf8.contains($0) }).split(separator: UInt8(ascii: "/"))
    {
      let bytes = segment.filter { $0 != 0 }
      guard segment.contains(0), bytes.elementsEqual(".".utf8) || bytes.elementsEqual("..".utf8) else {
        continue
      }
      throw FacetError(.invalid, "'\(String(decoding: bytes, as: UTF8.self))' cannot be a segment of a URL")
    }
    // It would name the collection in place of one of its members.
    for empty in references where value(empty).isEmpty && empty.fallback == nil {
      let path = joined { $0 == empty ? "\0" : value($0).percentEscaped }.utf8.prefix {
        !"?#".utf8.contains($0)
      }
      guard path.split(separator: UInt8(ascii: "/")).contains(where: { $0.allSatisfy { $0 == 0 } }) else {
        continue
      }
      throw FacetError(.invalid, "\(empty.path) is empty, so it cannot be a segment of a URL")
    }
    return joined { value($0).percentEscaped }
  }

  private func shellLine(with value: (Reference) -> String) -> String {
    var (distinct, positions) = ([Reference](), [Reference: Int]())
    let line = joined { reference in
      let position = positions[reference] ?? distinct.count
      if positions.updateValue(position, forKey: reference) == nil { distinct.append(reference) }
      return ShellVariables.word(for: position)
    }
    return ShellVariables.line(line, with: distinct.map(value))
  }

  /// Writes `${` as `$${`. A command's `${NAME}` is the shell's, and needs no escape.
  private func escaping(_ text: String) -> String {
    guard context == .shell || context == .argument else { return text.replacingBytes(of: "${", with: "$${") }
    var (rest, escaped) = (text[...], "")
    while let start = rest.firstRange(of: "${") {
      escaped += rest[..<start.lowerBound]
      let hasBackslash = context == .shell && escaped.reversed().prefix { $0 == "\\" }.count % 2 == 1
      let isMisread =
        escaped.last == "$" || !hasBackslash && Reference.feature(at: rest[start.lowerBound...]) != nil
      escaped += isMisread ? "$${" : "${"
      rest = rest[start.upperBound...]
    }
    return escaped + rest
  }
}
