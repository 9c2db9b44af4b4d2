/// Makes of a reply what the settings ask to see. It does no I/O, and may take long.
struct ContentReader {
  /// What earlier polls have settled, so that a column or a threshold means the same from one to the next.
  struct Memory: Sendable {
    var types: [String: ColumnType] = [:]
    var symbols: [[String]] = []
    var shape = Shape()
    /// Those of the lines of a text, if an alert hangs on them.
    var labels: Set<String> = []
  }

  let options: MonitorOptions
  let secrets: SecretMask
  /// The unit of a series' earlier points.
  let earlierUnit: String?
  let now: Date
  var types: [String: ColumnType]
  var judge: Judge
  var shape: Shape
  var labels: Set<String>

  init(
    options: MonitorOptions, secrets: SecretMask = SecretMask(), earlierUnit: String? = nil,
    memory: Memory = Memory(), now: Date = Date(timeIntervalSince1970: 0)
  ) {
    (self.options, self.secrets, self.earlierUnit, self.now, types) = (
      options, secrets, earlierUnit, now, memory.types
    )
    (shape, labels) = (memory.shape, memory.labels)
    judge = Judge(thresholds: options.thresholds, style: options.numberStyle, symbols: memory.symbols)
  }

  var memory: Memory { Memory(types: types, symbols: judge.symbols, shape: shape, labels: labels) }

  /// Whether all that is shown may be whether the source answered.
  var showsOneStatus: Bool {
    options.show == .status && !options.namesFields && options.format == .text && options.header == .found
      && shape.firstTitle == nil
  }

  mutating func read(_ reply: SourceReply) throws(FacetError) -> Content {
    if let mistake = options.mistakes.min(by: <) {
      throw FacetError(.invalid, "\(mistake.key): \(mistake.value)")
    }
    var reply = reply
    reply.body = try reply.body.decodedText(encoding: options.encoding)
    reply.laterPages = try reply.laterPages.map { page throws(FacetError) in
      try page.decodedText(encoding: options.encoding)
    }
    var content = try uncolored(reply)
    if !options.wrap, case .text(let pieces) = content.body { content.body = .text(pieces.flatMap(\.lines)) }
    content.color(by: try ColorRules(options.colors))
    do { _ = try reply.body.decodedText(encoding: "UTF-8") } catch {
      content.warnings.insert("\(error.message); set 'encoding', as to windows-1252", at: 0)
    }
    content.warnings = content.warnings.map(secrets.masking)
    return content
  }

  private mutating func uncolored(_ reply: SourceReply) throws(FacetError) -> Content {
    if let checks = reply.checks {
      return try content(of: dataset(of: rows(in: [.array(checks)])), areChecks: true)
    }
    if let sheet = reply.sheet {
      var data = Dataset(sheet)
      data.showsNull = true
      return try content(of: data)
    }
    if showsOneStatus { return try status(of: reply) }
    if reply.hasNoContent, watchesRecords { throw Self.emptiness }
    if reply.hasNoContent { return Content(body: .text([]), output: "") }
    var reply = reply
    if options.format != .json { reply.body = joinedPages(of: reply) }
    switch options.format {
    case .text: return try text(of: reply)
    case .json: return try json(of: reply)
    case .jsonl: return try jsonLines(in: reply.body)
    case .csv, .tsv:
      let separator = options.separatorByte ?? (options.format == .tsv ? .tab : nil)
      return try content(
        of: Dataset(Sheet(separated: reply.body, separator: separator, header: options.header)))
    }
  }

  /// The lines of all pages. A table's header, which each page repeats, is there once.
  private func joinedPages(of reply: SourceReply) -> [UInt8] {
    let hasHeader = options.header != .none && options.format != .jsonl && !options.showsPlainText
    return reply.laterPages.reduce(into: reply.body) { all, page in
      let first = page.prefix { $0 != .newline }
      let isRepeated = hasHeader && first == reply.body.prefix { $0 != .newline }
      if let last = all.last, last != .newline { all.append(.newline) }
      all += page.dropFirst(isRepeated ? first.count + 1 : 0)
    }
  }
}
