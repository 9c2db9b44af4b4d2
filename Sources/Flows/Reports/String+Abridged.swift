import FacetKernel

extension String {
  /// The text on one line, cut short if it is long.
  var abridged: String { shortened(to: 400).printable }
}
