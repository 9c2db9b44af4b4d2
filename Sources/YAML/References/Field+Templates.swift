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
      case let references = Self.references(in: text), !references.isEmpty
    else { return .plain }
    // Known inputs are filled in at once, so that the result is checked as any value is. But SQL binds them, and
    // only the reader of free-form data knows how to escape them.
    let isFilledIn = type != .sql && type != .any && references.allSatisfy(isKnown)
    if isFilledIn, ![.url, .path, .database].contains(type) { return .plain }
    guard let parts = expander.parts(of: text, in: self) else { return .template(nil) }
    var template = Template(parts)
    switch type {
    case .url:
      template = Template(withServerFilledIn(template.parts), in: .url)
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
      guard let folder = resolve(path: ".") else { return .template(nil) }
      template.context = type == .path ? .path(from: folder) : .database(from: folder)
      if case .text(let start) = template.parts.first, start.hasPrefix("~/") {
        guard let home = resolve(path: start) else { return .template(nil) }
        template.parts[0] = .text(home)
      }
    default: break
    }
    return .template(
      isFilledIn ? expander.render(template, in: self).map(Value.string) : collector.add(template, at: self))
  }

  /// An input may give the start of a URL, or its host and port, which escaping would spoil.
  private func withServerFilledIn(_ parts: [Template.Part]) -> [Template.Part] {
    let followsScheme = if case .text(let start) = parts.first { start.hasSuffix("://") } else { false }
    let index = followsScheme ? 1 : 0
    guard parts.indices.contains(index), case .reference(let reference) = parts[index],
      let text = reference.givenText,
      !followsScheme || text.allSatisfy({ $0.isLetter || $0.isNumber || "-.:[]".contains($0) })
    else { return parts }
    if reference.given?.isHidden == true { expander?.hide(self) }
    return parts[..<index] + [.text(text)] + parts.dropFirst(index + 1)
  }

  /// Reads a line for the shell, or a word of a command that is a list. All else in it but `$${` stays as typed.
  func commandTemplate(isShellLine: Bool, isProgram: Bool) -> TemplateReading {
    guard let collector = reading.templates, let text = node.text, !isOverride, text.contains("${") else {
      return .plain
    }
    do {
      func isFeature(_ name: String) -> Bool {
        collector.features.contains(wholeID(name)) || name == Reference.inputsName && namespace?.inputs != nil
      }
      var template =
        try isShellLine
        ? ShellScanner.template(of: text, isFeature: isFeature) : Self.argument(text, isFeature: isFeature)
      if !isShellLine, isProgram, let reference = template.references.first {
        return .template(reject("\(reference) cannot stand as the name of a program"))
      }
      for reference in template.referencesInArguments {
        guard case .given(_, isSecret: true) = input(of: reference) else { continue }
        return .template(reject(reference.warningAgainstArguments))
      }
      guard template.replaceReferences(with: resolve) else { return .template(nil) }
      return .template(collector.add(template, at: self))
    } catch {
      return .template(reject(error.message))
    }
  }

  private static func argument(_ text: String, isFeature: (String) -> Bool) throws(FacetError) -> Template {
    var (rest, parts, plain) = (text[...], [Template.Part](), "")
    while let character = rest.first {
      // A script's own `${a-b.c}` gives `a` a default.
      let isNamed = Reference.feature(at: rest).map { !$0.contains("-") || isFeature($0) } == true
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

  package static func references(in text: String) -> [Reference] {
    var (rest, found) = (text[...], [Reference]())
    while let start = rest.firstRange(of: "${")?.lowerBound {
      var after = rest[start...]
      if rest[..<start].last != "$", let reference = try? Reference(taking: &after) {
        found.append(reference)
        rest = after
      } else {
        rest = rest[start...].dropFirst(2)
      }
    }
    return found
  }
}
