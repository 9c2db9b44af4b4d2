import FacetKernel
import FacetSystem

/// Joins the features, pages and themes of included files to a config's own, before any is read.
///
/// Each node remembers its file, so mistakes and relative paths follow it.
struct IncludeReader {
  private static let fileLimit = 64
  private static let sections = ["features", "pages", "themes"]

  private(set) var files: [String] = []
  private(set) var exposures: [Exposure] = []

  private let folder: String
  /// The real paths of the files so far. One that is named again is taken once.
  private var seen: Set<String>

  init(main: SourceFile) {
    folder = main.directory
    seen = Set([FileSystem.realPath(of: main.name)].compactMap(\.self))
  }

  /// The config with all that it includes, at any depth.
  mutating func joining(_ root: Field) -> Field {
    guard case .mapping(var entries) = root.node.content, let include = root.entry(named: "include") else {
      return root
    }
    for item in include.isNull ? [] : include.oneOrMany() {
      guard let included = read(item, in: root) else { continue }
      for section in included.fields(Self.sections + ["include", "version"], of: "an included file")?.all
        ?? []
      where Self.sections.contains(section.name) && !section.isNull {
        if let index = entries.map(\.key).index(ofName: section.name) {
          entries[index].value = join(section, to: entries[index].value)
        } else {
          entries.append(
            YAMLNode.Entry(key: section.name, location: section.keyLocation, value: section.node))
        }
      }
    }
    return root.replacingNode(with: YAMLNode(content: .mapping(entries), location: root.node.location))
  }

  private mutating func read(_ item: Field, in root: Field) -> Field? {
    guard let path = item.filePath() else { return nil }
    guard let real = FileSystem.realPath(of: path), FileSystem.isRegularFile(real) else {
      return item.reject("there is no file \((item.node.text ?? path).quoted) to include")
    }
    guard seen.insert(real).inserted else { return nil }
    guard files.count < Self.fileLimit else {
      return item.reject("a config may include at most \(Self.fileLimit) files")
    }
    files.append(path)
    if !item.isOverride, !real.hasPrefix(folder == "/" ? folder : folder + "/") {
      exposures.append(Exposure("it includes \(real), from outside its folder", .string(real)))
    }
    do {
      let document = try YAMLDocument(SourceFile(contentsOf: path))
      for problem in document.problems { root.reading.report(problem) }
      return joining(root.replacingNode(with: document.root))
    } catch {
      item.report(error)
      return nil
    }
  }

  private func join(_ section: Field, to own: YAMLNode) -> YAMLNode {
    var joined = own
    switch (own.content, section.node.content) {
    case _ where own.isNull: return section.node
    case (.sequence(let pages), .sequence(let more)): joined.content = .sequence(pages + more)
    case (.mapping(var entries), .mapping(let more)):
      var added: [YAMLNode.Entry] = []
      for var entry in more {
        if let index = entries.firstIndex(where: { $0.key == entry.key }) {
          guard entries[index].location.source.origin != .file else {
            let message = "\(entry.key.quoted) is already defined at \(entries[index].location.position)"
            section.reading.report(Diagnostic(message, at: entry.location))
            continue
          }
          entry.value = entry.value.overridden(by: entries.remove(at: index).value)
        }
        added.append(entry)
      }
      // A theme's base must come before it.
      joined.content = .mapping(section.name == "themes" ? added + entries : entries + added)
    // Reading reports whichever of the two has the wrong shape.
    default: _ = section.name == "pages" ? section.list() : section.entries()
    }
    return joined
  }
}

extension YAMLNode {
  /// With what `--set` has said of it, which was laid over the main file before this one was read.
  fileprivate func overridden(by override: YAMLNode) -> YAMLNode {
    guard case .mapping(var entries) = content, case .mapping(let changes) = override.content else {
      return override
    }
    for change in changes {
      if let index = entries.map(\.key).index(ofName: change.key) {
        entries[index].value = entries[index].value.overridden(by: change.value)
      } else {
        entries.append(change)
      }
    }
    return YAMLNode(content: .mapping(entries), location: location)
  }
}
