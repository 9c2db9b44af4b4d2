import FacetKernel
import FacetSystem

/// Joins the features, pages and themes of included files to a config's own, before any is read.
///
/// Each node remembers the use of the file that it came from, so mistakes, relative paths and names follow it.
struct IncludeReader {
  private static let fileLimit = 64
  private static let useLimit = 256
  private static let sections = ["features", "pages", "themes"]
  /// What references call other things, and so no feature with a prefix could be referred to by.
  private static let reservedIDs = [StatePath.ownName, ConfigAction.inputScope, Reference.inputsName]

  private(set) var files: [String] = []
  private(set) var exposures: [Exposure] = []
  private(set) var inputs: InputReader
  /// Each comes after those inside it.
  private(set) var layouts: [FileLayout] = []
  /// Each `as`, by its whole id.
  private(set) var names: [String: Field] = [:]

  private let folder: String
  /// By real path.
  private var sources: [String: SourceFile] = [:]
  /// The real paths of the files that are being read, from the config inwards.
  private var trail: [String]
  /// The prefix and the real path of each file that has only been joined.
  private var joined: Set<[String]>
  /// The real paths of the files whose themes have been taken. Themes have no prefix, so once is enough.
  private var themed: Set<String> = []
  private var useCount = 0

  init(main: SourceFile, expander: Expander) {
    folder = main.directory
    inputs = InputReader(expander: expander)
    trail = [FileSystem.realPath(of: main.name)].compactMap(\.self)
    joined = Set(trail.map { ["", $0] })
  }

  /// The config with all that it includes, at any depth. Its own inputs, if it has some, take their defaults.
  mutating func joining(main root: Field) -> Field? {
    var values: [String: Namespace.Input]?
    if let field = root.entry(named: Reference.inputsName) {
      let none = root.child(.empty(at: field.keyLocation), name: "with", at: field.keyLocation)
      values = InputReader.declarations(in: root).flatMap { inputs.read(none, for: $0, of: root) }
      guard values != nil else { return nil }
    }
    return joining(root, in: Namespace(named: nil, in: nil, inputs: values))
  }

  /// Reports a feature whose id could also mean an include, or the inputs.
  func checkNames(against features: [Field]) {
    for feature in features {
      if layouts.contains(where: { $0.name == feature.name }) {
        names[feature.name]?.report("a feature already has this id, at \(feature.keyLocation.position)")
      }
      if feature.name == Reference.inputsName, inputs.isUsed {
        feature.reportAtKey("'inputs' cannot be a feature's id where a file declares inputs")
      }
    }
  }

  private mutating func joining(_ root: Field, in namespace: Namespace) -> Field {
    root.reading.use(namespace, for: root.node.location.source)
    guard case .mapping(var entries) = root.node.content else { return root }
    if let index = entries.map(\.key).index(ofName: "features") {
      define(&entries[index].value, in: namespace, reporting: root.reading)
    }
    let items = root.entry(named: "include").flatMap { $0.isNull ? nil : $0.oneOrMany() } ?? []
    for section in items.compactMap(Include.init).flatMap({ sections(of: $0, in: root, namespace) }) {
      if let index = entries.map(\.key).index(ofName: section.name) {
        entries[index].value = join(section, to: entries[index].value)
      } else {
        entries.append(YAMLNode.Entry(key: section.name, location: section.keyLocation, value: section.node))
      }
    }
    return root.replacingNode(with: YAMLNode(content: .mapping(entries), location: root.node.location))
  }

  /// Gives a file's own features their whole ids.
  private func define(_ features: inout YAMLNode, in namespace: Namespace, reporting reading: ReadingContext)
  {
    guard case .mapping(var entries) = features.content else { return }
    for (index, entry) in entries.enumerated() {
      if !namespace.prefix.isEmpty, Self.reservedIDs.contains(entry.key) {
        reading.report(Diagnostic("\(entry.key.quoted) cannot be a feature's id here", at: entry.location))
      }
      entries[index].key = namespace.define(entry.key)
    }
    features.content = .mapping(entries)
  }

  /// The features, pages and themes of each use of a file.
  private mutating func sections(of include: Include, in root: Field, _ outer: Namespace) -> [Field] {
    let mistakesBefore = root.reading.count
    let (sections, parts) = readUses(of: include, in: root, outer)
    let name = include.name.map(outer.define)
    if let name, let field = include.field.entry(named: "as"), names.updateValue(field, forKey: name) != nil {
      field.report("another include already has this name")
    }
    // One that could not be read shows nothing, so that a page which names it is not reported too.
    if !parts.isEmpty || include.items?.isEmpty == true || root.reading.count > mistakesBefore {
      let name = name ?? outer.prefix + FileLayout.name(ofFile: include.path)
      layouts.append(FileLayout(name: name, parts: parts, isGrid: include.items != nil))
    }
    return sections
  }

  private mutating func readUses(of include: Include, in root: Field, _ outer: Namespace) -> (
    sections: [Field], layouts: [Field]
  ) {
    guard let (real, source) = load(include, under: outer.prefix) else { return ([], []) }
    trail.append(real)
    defer { trail.removeLast() }
    var (sections, parts, labels) = ([Field](), [Field](), Set<String>())
    for use in include.uses {
      guard let file = parse(source, for: use, of: include, in: root),
        let declared = InputReader.declarations(in: file)
      else { break }
      let given = include.values(for: use, declared: declared)
      guard let values = inputs.read(given, for: declared, of: file) else { continue }
      var name = include.name
      if let item = use.item {
        var label = Include.label(of: item, values: given, secrets: inputs.secrets)
        while !labels.insert(label).inserted { label += "-\((Int(item.name) ?? 0) + 1)" }
        name = name.map { "\($0)-\(label)" }
      }
      let hasInputs = file.entry(named: Reference.inputsName) != nil
      let namespace = Namespace(named: name, in: outer, inputs: hasInputs ? values : nil)
      let fields = joining(file, in: namespace).fields(
        Self.sections + ["include", "version", Reference.inputsName, "layout"], of: "an included file")
      let hasNewThemes = themed.insert(real).inserted
      sections += (fields?.all ?? []).filter {
        Self.sections.contains($0.name) && !$0.isNull && ($0.name != "themes" || hasNewThemes)
      }
      guard let layout = fields?["layout"] else { continue }
      parts.append(layout)
      if use.item != nil, let name { layouts.append(FileLayout(name: outer.define(name), parts: [layout])) }
    }
    return (sections, parts)
  }

  private mutating func load(_ include: Include, under prefix: String) -> (real: String, SourceFile)? {
    let (field, path) = (include.pathField, include.path)
    guard let real = FileSystem.realPath(of: path), FileSystem.isRegularFile(real) else {
      return field.reject("there is no file \((field.node.text ?? path).quoted) to include")
    }
    if include.isPlain, !joined.insert([prefix, real]).inserted || trail.contains(real) { return nil }
    guard !trail.contains(real) else { return field.reject("this file would include itself without end") }
    if let source = sources[real] { return (real, source) }
    guard files.count < Self.fileLimit else {
      return field.reject("a config may include at most \(Self.fileLimit) files")
    }
    files.append(path)
    if !field.isOverride, !real.hasPrefix(folder == "/" ? folder : folder + "/") {
      exposures.append(Exposure("it includes \(real), from outside its folder", .string(real)))
    }
    do {
      sources[real] = try SourceFile(contentsOf: path)
    } catch {
      field.report(error)
    }
    return sources[real].map { (real, $0) }
  }

  private mutating func parse(_ source: SourceFile, for use: Include.Use, of include: Include, in root: Field)
    -> Field?
  {
    useCount += 1
    guard useCount <= Self.useLimit else {
      return include.field.reject("a config may use files at most \(Self.useLimit) times in all")
    }
    do {
      let document = try YAMLDocument(SourceFile(source, inclusion: use.inclusion))
      for problem in document.problems { root.reading.report(problem) }
      return root.replacingNode(with: document.root)
    } catch {
      root.report(error)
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
