import FacetCWeb

/// One file of the page, as it is sent. None holds any of a workspace's data.
struct PageFile {
  /// By path.
  static let all: [String: PageFile] = {
    let sources = PageSources.embedded
    let mediaTypes = [
      "/index.html": "text/html", "/main.css": "text/css", "/main.js": "text/javascript",
      "/icon.svg": "image/svg+xml", "/alert.svg": "image/svg+xml",
    ]
    return Dictionary(
      uniqueKeysWithValues: mediaTypes.map { ($0, PageFile(sources.joined(from: $0), mediaType: $1)) })
  }()

  /// The same, with the probe through which a flow reads the page.
  static let forFlows = all.merging([
    "/main.js": PageFile(PageSources.embedded.joined(from: "/flows/main.js"), mediaType: "text/javascript")
  ]) { $1 }

  let bytes: [UInt8]
  /// Absent if that is no smaller.
  let deflated: [UInt8]?
  let mediaType: String

  private init(_ bytes: [UInt8], mediaType: String) {
    (self.bytes, self.mediaType) = (bytes, mediaType)
    var output = bytes
    let size = facet_http_deflate(bytes, bytes.count, &output, bytes.count)
    deflated = size == 0 ? nil : Array(output.prefix(size))
  }
}
