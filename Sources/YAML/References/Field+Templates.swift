import FacetValues

extension Field {
  /// What reading a scalar as a template came to.
  enum TemplateReading {
    /// It has no references, and is to be read as usual.
    case plain
    /// As it is written, or `nil` after a report.
    case template(Value?)
  }

  /// Reads a value that has references. Its type is checked once they have values.
  func template(of type: SettingType) -> TemplateReading {
    guard let collector = reading.templates, let text = node.text, !isOverride, let expander,
      Self.hasReference(text)
    else { return .plain }
    guard let parts = expander.parts(of: text, in: self) else { return .template(nil) }
    var template = Template(parts)
    switch type {
    case .url:
      template.context = .url
      if case .reference(let first) = template.parts.first, template.parts.count > 1 {
        return .template(
          reject(
            "\(first) is escaped as one piece of the URL, so the URL must start with its scheme and host"))
      }
    case .header: template.context = .header
    case .sql:
      guard let checked = sqlTemplate(parts) else { return .template(nil) }
      template = checked
    case .path, .database:
      let folder = node.location.source.directory
      template.context = type == .path ? .path(from: folder) : .database(from: folder)
      if case .text(let start) = template.parts.first, start.hasPrefix("~/") {
        guard let home = resolve(path: start) else { return .template(nil) }
        template.parts[0] = .text(home)
      }
    default: break
    }
    return .template(collector.add(template, at: self))
  }

  /// Reads a line for the shell, or a word of a command that is a list. All else in it but `$${` stays as typed.
  func commandTemplate(isShellLine: Bool, isProgram: Bool) -> TemplateReading {
    guard let collector = reading.templates, let text = node.text, !isOverride, text.contains("${") else {
      return .plain
    }
    do {
      let template =
        try isShellLine
        ? ShellScanner.template(of: text, isFeature: collector.features.contains)
        : Self.argument(text, features: collector.features)
      if !isShellLine, isProgram, let reference = template.references.first {
        return .template(reject("\(reference) cannot stand as the name of a program"))
      }
      return .template(collector.add(template, at: self))
    } catch {
      return .template(reject(error.message))
    }
  }

  private static func argument(_ text: String, features: Set<String>) throws(FacetError) -> Template {
    var (rest, parts, plain) = (text[...], [Template.Part](), "")
    while let character = rest.first {
      // A script's own `${a-b.c}` gives `a` a default.
      let isNamed = Reference.feature(at: rest).map { !$0.contains("-") || features.contains($0) } == true
      if rest.hasPrefix("$${") {
        plain += "${"
        rest = rest.dropFirst(3)
      } else if isNamed, let reference = try Reference(taking: &rest) {
        parts += [.text(exchange(&plain, with: "")), .reference(reference)]
      } else {
        plain.append(character)
        rest.removeFirst()
      }
    }
    return Template(parts + [.text(plain)], in: .argument)
  }

  private static func hasReference(_ text: String) -> Bool {
    var rest = text[...]
    while let start = rest.firstRange(of: "${")?.lowerBound {
      var after = rest[start...]
      if rest[..<start].last != "$", (try? Reference(taking: &after)) != nil { return true }
      rest = rest[start...].dropFirst(2)
    }
    return false
  }
}
