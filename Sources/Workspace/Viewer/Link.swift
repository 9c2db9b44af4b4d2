/// A place in a board, as in `/Workloads/Pods?ns=prod&workloads=api`: pages, and what is selected in features.
struct Link: Equatable {
  /// Their titles, ending with the one that is shown.
  var pages: [String]
  var selections: [String: String]
}

extension Link: CustomStringConvertible {
  init?(_ text: String) {
    guard let parts = URLComponents(string: text), parts.scheme == nil, parts.host == nil else { return nil }
    pages = parts.percentEncodedPath.split(separator: "/").compactMap {
      URLComponents(string: "/\($0)").map { String($0.path.unicodeScalars.dropFirst()) }
    }
    selections = Dictionary((parts.queryItems ?? []).map { ($0.name, $0.value ?? "") }) { $1 }
  }

  var description: String {
    let query = selections.sorted { $0.key < $1.key }.map {
      "\($0.key.percentEscaped)=\($0.value.percentEscaped)"
    }
    return "/" + pages.map(\.percentEscaped).joined(separator: "/")
      + (query.isEmpty ? "" : "?" + query.joined(separator: "&"))
  }
}
