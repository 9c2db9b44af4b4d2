import FacetValues

/// Expands `${NAME}` and `${NAME:-default}`, and remembers what it read and what must not be shown.
package final class Expander {
  let environment: [String: String]
  package private(set) var exposures: [Exposure] = []
  /// The variables that have been read, by name.
  package private(set) var variables: [String: String] = [:]
  /// The paths of the fields that hold secrets.
  package private(set) var hiddenPaths: [[String]] = []
  private var noted: Set<Exposure> = []
  private var expandedBytes = 0

  package init(_ environment: [String: String]) { self.environment = environment }

  func expand(_ text: String, in field: Field) -> String? {
    guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
    guard let parts = parts(of: text, in: field) else { return nil }
    let template = Template(parts)
    guard let reference = template.references.first(where: { $0.given == nil }) else {
      return render(template, in: field)
    }
    let place = field.isOverride ? "an override" : "this place"
    return field.reject(
      "\(reference) cannot stand in \(place), only in a feature's title, settings or actions; "
        + "for the text itself, write '$${'")
  }

  /// The text of a template whose references are all to known inputs.
  func render(_ template: Template, in field: Field) -> String? {
    if template.references.contains(where: { $0.given?.isHidden == true }) { hide(field) }
    do {
      let values = Dictionary(template.references.map { ($0, $0.givenText ?? "") }) { $1 }
      let text = try template.render(with: values)
      if !values.isEmpty { try count(text, from: "inputs add") }
      return text
    } catch {
      return field.reject(error.message)
    }
  }

  /// The text with variables expanded, between its references to features.
  func parts(of text: String, in field: Field) -> [Template.Part]? {
    guard field.node.location.source.origin != .literal else { return [.text(text)] }
    var (rest, plain, parts) = (text.unicodeScalars[...], "", [Template.Part]())
    var (names, isHidden) = ([String](), false)
    while let scalar = rest.first {
      if rest.starts(with: "$${".unicodeScalars) {
        plain += "${"
        rest = rest.dropFirst(3)
      } else if !rest.starts(with: "${".unicodeScalars) {
        plain.unicodeScalars.append(scalar)
        rest = rest.dropFirst()
      } else {
        do {
          var after = Substring(rest)
          if let written = try Reference(taking: &after) {
            guard let reference = field.resolve(written) else { return nil }
            parts += [.text(exchange(&plain, with: "")), .reference(reference)]
          } else {
            let (name, value, text) = try takeVariable(from: &after)
            names.append(name)
            if let value { (variables[name], isHidden) = (value, true) }
            plain += text
          }
          rest = after.unicodeScalars
        } catch {
          return field.reject(error.message)
        }
      }
    }
    if isHidden { hide(field) }
    if !names.isEmpty, !field.isOverride {
      let place = field.path.joined(separator: ".")
      let exposure = Exposure(
        "\(place) reads \(names.joined(separator: ", ")) from the environment", [.string(text)])
      if noted.insert(exposure).inserted { exposures.append(exposure) }
    }
    return parts + [.text(plain)]
  }

  func hide(_ field: Field) { hiddenPaths.append(field.path) }

  /// Reads `${NAME}` or `${NAME:-default}`. The value is absent where the default stands in.
  private func takeVariable(from rest: inout Substring) throws(FacetError) -> (
    name: String, value: String?, text: String
  ) {
    guard let close = rest.utf8.firstIndex(of: UInt8(ascii: "}")) else {
      throw FacetError(.invalid, "'${' is never closed; for the text itself, write '$${'")
    }
    let inside = Substring(rest.utf8[..<close].dropFirst(2))
    let name = String(inside.prefix { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") })
    let tail = inside.dropFirst(name.count)
    guard name.first?.isNumber == false, tail.isEmpty || tail.hasPrefix(":-"), !tail.contains("${") else {
      let typed = "${\(inside)}".quoted
      throw FacetError(
        .invalid, "\(typed) is neither ${NAME} nor ${NAME:-default}; for the text itself, write '$${'")
    }
    let fallback = tail.isEmpty ? nil : String(tail.dropFirst(2))
    let value = environment[name].flatMap { $0.isEmpty && fallback != nil ? nil : $0 }
    guard let text = value ?? fallback else {
      throw FacetError(
        .invalid,
        "the environment variable \(name) is not set; set it, or give a default as in ${\(name):-text}")
    }
    try count(text, from: "the environment adds")
    rest = Substring(rest.utf8[close...].dropFirst())
    return (name, value, text)
  }

  private func count(_ text: String, from cause: String) throws(FacetError) {
    expandedBytes += text.utf8.count
    guard expandedBytes <= Limits.expandedText else {
      throw FacetError(.tooLarge, "\(cause) more than the limit of \(Limits.expandedText >> 20) MiB")
    }
  }
}

extension Field {
  /// Whether it was typed on the command line, rather than found in a file.
  package var isOverride: Bool { node.location.source.origin != .file }
}
