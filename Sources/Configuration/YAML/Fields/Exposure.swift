/// Something that a config would do only if it is trusted: start a program, call a server, or read the environment.
package struct Exposure: Hashable, Sendable {
  /// One line for the user who decides.
  package let summary: String
  /// All that settles what is run or read. Trust ends when this changes.
  package let details: Value
  /// The files of a program, whose contents count among the details.
  package let files: [String]

  package init(_ summary: String, _ details: Value, files: [String] = []) {
    self.summary = summary.printable
    self.details = details
    self.files = files
  }
}
