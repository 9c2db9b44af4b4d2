import FacetCKotlin

/// The files of `Runtime/`, which are compiled into the program so that it needs nothing beside it.
enum Runtime {
  static var files: [(path: String, text: String)] {
    var count = 0
    let first = facet_kotlin_files(&count)
    return UnsafeBufferPointer(start: first, count: count).map {
      (String(cString: $0.path), String(cString: $0.text))
    }
  }
}
