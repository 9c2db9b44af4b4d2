import FacetUI

/// A request that was sent, for the history.
struct Exchange: Codable, Equatable, Identifiable {
  let id: UUID
  let time: Date
  let draft: Draft
  let status: Int
  let milliseconds: Int

  var color: Color { status < 300 ? .success : status < 400 ? .warning : .error }
}

/// A response, ready to be read.
struct Reply: Codable, Equatable {
  let exchange: Exchange
  let size: Int
  let headers: TextDocument
  let body: TextDocument
  let isJSON: Bool

  init(_ response: HTTP.Response, of exchange: Exchange) {
    self.exchange = exchange
    let json = TextDocument(indentingJSON: response.text)
    (size, body, isJSON) = (response.body.count, json ?? TextDocument(response.text), json != nil)
    headers = TextDocument(response.headers.sorted(by: <).map { "\($0): \($1)" }.joined(separator: "\n"))
  }
}

/// A saved request or a folder, in the tree. A folder's id ends in a slash, and no request's name does.
struct Entry: Equatable, Identifiable {
  let id: String
  let title: String
  var entries: [Entry]?

  static func tree(of names: [String], under folder: String = "") -> [Entry] {
    let groups = Dictionary(grouping: names) { name in
      let rest = name.dropFirst(folder.count)
      return String(rest.firstIndex(of: "/").map { rest[...$0] } ?? rest)
    }
    return groups.sorted { $0.key < $1.key }.map { title, names in
      let id = folder + title
      return Entry(id: id, title: title, entries: title.hasSuffix("/") ? tree(of: names, under: id) : nil)
    }
  }
}
