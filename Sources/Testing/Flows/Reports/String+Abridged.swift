import FacetKernel

extension String {
  /// The text on one line, cut short if it is long.
  var abridged: String {
    let shown = String(unicodeScalars.prefix(400))
    return shown.printable + (shown.utf8.count < utf8.count ? "…" : "")
  }
}
