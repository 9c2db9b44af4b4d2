import FacetCWeb
import FacetWebPage

/// One file of the page. None holds any of a workspace's data.
struct PageFile {
  private static let mediaTypes: [Substring: String] = [
    "html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml",
  ]

  /// By path.
  static let all: [String: PageFile] = {
    var count = 0
    let first = facet_web_page_files(&count)
    let files = UnsafeBufferPointer(start: first, count: count).map { file in
      let path = "/" + String(cString: file.path)
      return (path, PageFile(path: path, bytes: Array(String(cString: file.text).utf8)))
    }
    return Dictionary(uniqueKeysWithValues: files)
  }()

  let bytes: [UInt8]
  let deflated: [UInt8]?
  let mediaType: String

  private init(path: String, bytes: [UInt8]) {
    self.bytes = bytes
    mediaType = path.split(separator: ".").last.flatMap { Self.mediaTypes[$0] } ?? "text/plain"
    var output = bytes
    let size = facet_http_deflate(bytes, bytes.count, &output, bytes.count)
    deflated = size == 0 ? nil : Array(output.prefix(size))
  }
}
