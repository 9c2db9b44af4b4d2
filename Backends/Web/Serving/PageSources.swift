import FacetWebPage

/// The page's files as they were written.
struct PageSources {
  /// By path.
  let texts: [String: String]

  static var embedded: PageSources {
    var count = 0
    let first = facet_web_page_files(&count)
    let files = UnsafeBufferPointer(start: first, count: count).map {
      ("/" + String(cString: $0.path), String(cString: $0.text))
    }
    return PageSources(texts: Dictionary(uniqueKeysWithValues: files))
  }

  /// A file after all that it imports, in the order in which a browser would run them, and without the lines of
  /// comment or the indents. Fetching forty files would take most of the time to the first paint.
  ///
  /// So an import must rename nothing, and no two modules may have a name in common at the top.
  func joined(from path: String) -> [UInt8] {
    var (bytes, seen) = ([UInt8](), Set<String>())
    func add(_ path: String) {
      guard seen.insert(path).inserted else { return }
      var (isInComment, isInImport) = (false, false)
      for line in (texts[path] ?? "").utf8.split(separator: UInt8(ascii: "\n")) {
        let line = line.drop { $0 == UInt8(ascii: " ") }
        if isInImport || line.starts(with: "import ".utf8) || line.starts(with: "@import ".utf8) {
          // The formatter spreads a long import over lines, and the path is on the last.
          let quoted = line.split(separator: UInt8(ascii: "\"")).dropFirst().first
          isInImport = quoted == nil
          if let quoted { add(Self.resolve(String(decoding: quoted, as: UTF8.self), from: path)) }
        } else if isInComment || line.starts(with: "/*".utf8) {
          let rest = line.indices.first { line[$0...].starts(with: "*/".utf8) }.map {
            line[$0...].dropFirst(2)
          }
          isInComment = rest == nil
          if let rest, !rest.isEmpty { bytes += Array(rest) + [UInt8(ascii: "\n")] }
        } else if !line.starts(with: "//".utf8) {
          bytes += Array(line) + [UInt8(ascii: "\n")]
        }
      }
    }
    add(path)
    return bytes
  }

  private static func resolve(_ relative: String, from path: String) -> String {
    var steps = path.split(separator: "/").dropLast()
    for step in relative.split(separator: "/") where step != "." {
      if step == ".." { steps.removeLast() } else { steps.append(step) }
    }
    return "/" + steps.joined(separator: "/")
  }
}
