import FacetKernel
import FacetSystem

/// One item of `include`.
struct Include {
  /// One time that the file is used.
  struct Use {
    /// Its item of `each`, if there is one.
    let item: Field?
    /// What its diagnostics say of it.
    let inclusion: String
  }

  let field: Field
  let pathField: Field
  let path: String
  /// What `as` says.
  private(set) var name: String?
  private(set) var values: Field?
  private(set) var items: [Field]?

  init?(_ field: Field) {
    let fields = field.isMapping ? field.fields(["path", "as", "with", "each"]) : nil
    guard let pathField = field.isMapping ? fields?.require("path") : field, let path = pathField.filePath()
    else { return nil }
    (self.field, self.pathField, self.path) = (field, pathField, path)
    if let written = fields?["as"] {
      guard let name = written.string(), written.isWellNamed(name, as: "an include") else { return nil }
      self.name = name
    }
    if let values = fields?["with"] {
      guard values.entries() != nil else { return nil }
      self.values = values
    }
    if let each = fields?["each"] {
      guard name != nil else {
        each.reportAtKey("'each' needs 'as', a name for the ids of each use to start with")
        return nil
      }
      guard let items = each.isNull ? each.reject(expecting: "a list") : each.list() else { return nil }
      self.items = items
    }
  }

  /// Whether it only joins the file, which is then taken once however often it is named.
  var isPlain: Bool { name == nil && values == nil }

  var uses: [Use] {
    let outer = field.node.location.source.inclusion.map { ", in turn \($0)" } ?? ""
    let place = "included at \(field.position)"
    return items?.map { Use(item: $0, inclusion: "\(place) for \($0.subject)\(outer)") }
      ?? [Use(item: nil, inclusion: place + outer)]
  }

  /// The values of `with`, and over them those of an item. An item that is no mapping is the first input's value.
  func values(for use: Use, declared: [Setting]) -> Field {
    func entries(of field: Field?) -> [YAMLNode.Entry] {
      field?.entries()?.map { .init(key: $0.name, location: $0.keyLocation, value: $0.node) } ?? []
    }
    var own = entries(of: use.item?.isMapping == true ? use.item : nil)
    if let item = use.item, !item.isMapping {
      if declared.isEmpty { item.report("the file declares no inputs, so this can be the value of none") }
      own = declared.prefix(1).map { .init(key: $0.name, location: item.keyLocation, value: item.node) }
    }
    let common = entries(of: values).filter { own.map(\.key).index(ofName: $0.key) == nil }
    let location = (use.item ?? values ?? field).keyLocation
    return field.child(
      YAMLNode(content: .mapping(own + common), location: location), name: "with", at: location)
  }

  /// What tells an item's ids from the others'. Its first value is best, as that lasts when the list is reordered.
  static func label(of item: Field, values: Field, secrets: [String]) -> String {
    let text = (item.isScalar ? item : values.entries()?.first)?.node.text ?? ""
    let isPlain =
      (1...64).contains(text.count) && text.allSatisfy { $0.isLetter || $0.isNumber || "-_.".contains($0) }
    return isPlain && !secrets.contains(text)
      ? text.replacing(".", with: "-") : "\((Int(item.name) ?? 0) + 1)"
  }
}

/// The `layout` of a file, which a page shows by naming its include.
struct FileLayout {
  /// The whole id of the include.
  let name: String
  /// One for each use.
  let parts: [Field]
  var isGrid = false

  /// What a layout is called if no `as` names it: its file, with no folder and no ending.
  static func name(ofFile path: String) -> String {
    FilePath.name(of: path).split(separator: ".").first.map(String.init) ?? path
  }
}
