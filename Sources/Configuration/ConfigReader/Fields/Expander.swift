import FacetKernel

/// Expands `${NAME}` and `${NAME:-default}`, and remembers what it read and what must not be shown.
final class Expander {
  let environment: [String: String]
  private(set) var exposures: [Exposure] = []
  private(set) var secrets: Set<String> = []
  /// The paths of the fields that hold secrets.
  private(set) var hiddenPaths: [[String]] = []
  private var expandedBytes = 0

  init(_ environment: [String: String]) { self.environment = environment }

  func expand(_ text: String, in field: Field) -> String? {
    guard text.utf8.contains(UInt8(ascii: "$")), field.node.location.source.origin != .literal else {
      return text
    }
    var (rest, result) = (text.utf8[...], [UInt8]())
    var (names, values) = ([String](), [String]())
    while let byte = rest.first {
      if rest.starts(with: "$${".utf8) {
        result += "${".utf8
        rest = rest.dropFirst(3)
      } else if rest.starts(with: "${".utf8) {
        guard let close = rest.firstIndex(of: UInt8(ascii: "}")) else {
          return field.reject("'${' is never closed; for the text itself, write '$${'")
        }
        guard let (name, fallback) = reference(Substring(rest[..<close].dropFirst(2)), in: field) else {
          return nil
        }
        let value = environment[name].flatMap { $0.isEmpty && fallback != nil ? nil : $0 }
        guard let replacement = value ?? fallback else {
          return field.reject(
            "the environment variable \(name) is not set; set it, or give a default as in ${\(name):-text}")
        }
        expandedBytes += replacement.utf8.count
        guard expandedBytes <= Limits.expandedText else {
          return field.reject("the environment adds more than the limit of \(Limits.expandedText >> 20) MiB")
        }
        names.append(name)
        if let value { values.append(value) }
        result += replacement.utf8
        rest = rest[close...].dropFirst()
      } else {
        result.append(byte)
        rest = rest.dropFirst()
      }
    }
    if !values.isEmpty { hide(field, secrets: values) }
    if !names.isEmpty, !field.isOverride {
      let place = field.path.joined(separator: ".")
      exposures.append(
        Exposure("\(place) reads \(names.joined(separator: ", ")) from the environment", [.string(text)]))
    }
    return String(decoding: result, as: UTF8.self)
  }

  func hide(_ field: Field, secrets: [String]) {
    hiddenPaths.append(field.path)
    self.secrets.formUnion(secrets.filter { !$0.isEmpty })
  }

  private func reference(_ inside: Substring, in field: Field) -> (name: String, fallback: String?)? {
    let name = inside.prefix { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
    let rest = inside[name.endIndex...]
    guard name.first?.isNumber == false, rest.isEmpty || rest.hasPrefix(":-"), !rest.contains("${") else {
      let typed = "${\(inside)}".quoted
      return field.reject(
        "\(typed) is neither ${NAME} nor ${NAME:-default}; for the text itself, write '$${'")
    }
    return (String(name), rest.isEmpty ? nil : String(rest.dropFirst(2)))
  }
}

extension Field {
  /// Whether it was typed on the command line, rather than found in a file.
  var isOverride: Bool { node.location.source.origin != .file }
}
