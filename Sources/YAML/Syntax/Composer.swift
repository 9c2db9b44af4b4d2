import FacetValues

/// Builds nodes from events, without recursion, and holds the document to its limits as it goes.
struct Composer {
  private struct Anchored {
    var node: YAMLNode
    var extent: Limits.Extent
    var height: Int
  }

  private struct OpenCollection {
    var builder: CollectionBuilder
    var anchor: String?
    var extentBefore: Limits.Extent
    var height = 1
  }

  private static let coreTagPrefix = "tag:yaml.org,2002:"

  private(set) var problems: [Diagnostic] = []
  private let source: SourceFile
  private var open: [OpenCollection] = []
  private var anchors: [String: Anchored] = [:]
  private var extent = Limits.Extent()
  private var root: YAMLNode?
  private var cursor: ColonFinder

  init(_ source: SourceFile) {
    self.source = source
    cursor = ColonFinder(bytes: source.bytes)
  }

  mutating func compose(_ parser: EventParser) throws(Diagnostics) -> YAMLNode {
    var (previousEnd, documentStart) = (0, source.start)
    while true {
      let event = try parser.next()
      // A closing `---` with nothing after it is not worth refusing.
      if let root, open.isEmpty, event.isContent {
        guard root.isEmpty else {
          throw Diagnostics("a second document starts here; a file holds only one", at: documentStart)
        }
        self.root = nil
      }
      switch event.kind {
      case .streamEnd: return root ?? .empty(at: source.start)
      case .documentStart: documentStart = event.location
      case .alias(let name): try addAlias(name, at: event.location)
      case .scalar(let text, let isPlain, let tag):
        let node = try scalar(text, isPlain: isPlain, tag: tag, at: event.location)
        let size = Limits.Extent(nodes: 1, text: text.utf8.count)
        try extent.add(size, at: event.location)
        let lacksColon =
          node.isEmpty && open.last?.builder.awaitsFlowValue == true && !cursor.findsColon(after: previousEnd)
        add(Anchored(node: node, extent: size, height: 0), anchor: event.anchor, lacksColon: lacksColon)
      case .collectionStart(let isMapping, let isFlow):
        guard open.count < Limits.depth else { throw Diagnostics(Limits.tooDeep, at: event.location) }
        if let anchor = event.anchor { anchors[anchor] = nil }
        let builder = CollectionBuilder(isMapping: isMapping, isFlow: isFlow, location: event.location)
        open.append(OpenCollection(builder: builder, anchor: event.anchor, extentBefore: extent))
        try extent.add(Limits.Extent(nodes: 1), at: event.location)
      case .collectionEnd:
        let closed = open.removeLast()
        let node = closed.builder.finish { report($0, at: $1) }
        let whole = Anchored(node: node, extent: extent - closed.extentBefore, height: closed.height)
        // A later anchor of the same name, inside this collection, stays in force.
        add(whole, anchor: closed.anchor.flatMap { anchors[$0] == nil ? $0 : nil })
      }
      previousEnd = event.end
    }
  }

  private mutating func scalar(_ text: String, isPlain: Bool, tag: String?, at location: TextLocation)
    throws(Diagnostics) -> YAMLNode
  {
    var isPlain = isPlain
    if let tag {
      guard tag.utf8.count <= Limits.tagLength else {
        throw Diagnostics("this tag is longer than the limit of \(Limits.tagLength) bytes", at: location)
      }
      let name = tag.hasPrefix(Self.coreTagPrefix) ? tag.dropFirst(Self.coreTagPrefix.count) : ""
      if let isValid = CoreSchema.isValid(text, forTag: name) {
        if !isValid { report("\(text.quoted) does not fit its tag !!\(name)", at: location) }
        isPlain = true
      } else if name == "str" || tag == "!" {
        isPlain = false
      }
    }
    return YAMLNode(content: .scalar(text, isPlain: isPlain), location: location)
  }

  private mutating func addAlias(_ name: String, at location: TextLocation) throws(Diagnostics) {
    guard let target = anchors[name] else {
      guard !open.contains(where: { $0.anchor == name }) else {
        throw Diagnostics("the alias *\(name) is inside its own anchor, which makes a cycle", at: location)
      }
      let match = name.nearestMatch(in: anchors.keys.sorted()).map { "did you mean *\($0)?" }
      throw Diagnostics(
        "unknown alias \(("*" + name).quoted); \(match ?? "text that starts with '*' needs quotes")",
        at: location)
    }
    guard open.count + target.height <= Limits.depth else { throw Diagnostics(Limits.tooDeep, at: location) }
    try extent.add(target.extent, at: location)
    add(target, anchor: nil)
  }

  private mutating func add(_ item: Anchored, anchor: String?, lacksColon: Bool = false) {
    if let anchor { anchors[anchor] = item }
    guard let top = open.indices.last else {
      root = root ?? item.node
      return
    }
    open[top].height = max(open[top].height, item.height + 1)
    open[top].builder.add(item.node, lacksColon: lacksColon)
  }

  private mutating func report(_ message: String, at location: TextLocation) {
    if problems.count < Diagnostics.limit { problems.append(Diagnostic(message, at: location)) }
  }
}

extension EventParser.Event {
  fileprivate var isContent: Bool {
    switch kind {
    case .streamEnd, .documentStart, .scalar("", isPlain: true, tag: nil): false
    default: true
    }
  }
}

/// Tells `{key}` from `{key: }`, which give the same events. It only moves forward, so the cost is linear.
private struct ColonFinder {
  let bytes: [UInt8]
  var offset = 0
  var scalars = 0

  mutating func findsColon(after scalarCount: Int) -> Bool {
    while offset < bytes.count, scalars < scalarCount || UTF8.isContinuation(bytes[offset]) {
      if !UTF8.isContinuation(bytes[offset]) { scalars += 1 }
      offset += 1
    }
    return bytes[offset...].first { $0 > UInt8(ascii: " ") } == UInt8(ascii: ":")
  }
}
