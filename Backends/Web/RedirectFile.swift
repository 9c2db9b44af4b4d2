import FacetKernel
import FacetSystem

/// A private page that leads a browser to an address, which every user could read among its arguments.
/// Releasing it removes the file.
final class RedirectFile {
  private let path: String

  /// It goes in the home folder if it can: a browser that is a snap sees neither `/tmp` nor any hidden folder.
  /// `address` must have no double quote.
  convenience init(to address: String, environment: [String: String]) throws(FacetError) {
    let home = environment["HOME"].flatMap { access($0, W_OK) == 0 ? $0 : nil }
    try self.init(to: address, in: home ?? environment["TMPDIR"] ?? "/tmp")
  }

  private init(to address: String, in folder: String) throws(FacetError) {
    path = FilePath.join(FileSystem.realPath(of: folder) ?? folder, "facet-\(UUID()).html")
    let address = address.replacing("&", with: "&amp;")
    let page = #"<!doctype html><title>Facet</title><meta http-equiv="refresh" content="0;url=\#(address)">"#
    try FileSystem.write(Array(page.utf8), to: path, mode: 0o600)
  }

  deinit { unlink(path) }

  var url: String { URL(filePath: path).absoluteString }
}
