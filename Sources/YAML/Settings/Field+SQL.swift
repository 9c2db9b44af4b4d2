import FacetValues

extension Field {
  /// SQL with no references, or with their values, which is how it comes back once they have some.
  func statement() -> Value? {
    guard isMapping, node.location.source.origin == .literal else { return string().map(Value.string) }
    return value(asTyped: true)
  }

  func database() -> String? {
    guard let text = string() else { return nil }
    if DatabaseAddress(text) != nil { return text }
    guard !text.isEmpty, !text.utf8.contains(0), !text.contains("://"), !text.contains("password=") else {
      // It is not quoted, as it may hold a password.
      return reject(
        "\(subject) must be the path of an SQLite file, or an address that starts with postgresql://")
    }
    return resolve(path: text)
  }

  /// Checks where the references of SQL stand. Those in comments become plain text.
  func sqlTemplate(_ parts: [Template.Part]) -> Template? {
    let written = Template(parts, in: .sql)
    do {
      var roles = try SQLScanner.roles(in: written)[...]
      return Template(
        written.parts.map { part in
          guard case .reference(let reference) = part, roles.removeFirst() == .comment else { return part }
          // An input's value could end the comment.
          return .text(reference.given == nil ? "\(reference)" : "${\(reference.path)}")
        }, in: .sql)
    } catch {
      let start = "${\(written.references[error.index].path.feature)."
      let earlier = written.references[..<error.index].count { "\($0)".hasPrefix(start) }
      let lineCount = (node.text ?? "").count(where: \.isWhitespace) + 2
      let place = node.location.find(start, skipping: earlier, within: lineCount) ?? node.location
      reading.report(Diagnostic(error.message, at: place))
      return nil
    }
  }
}
