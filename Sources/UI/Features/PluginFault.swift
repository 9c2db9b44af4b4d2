/// Something that a process plugin's program did wrong. A live run goes on, and a flow fails.
package struct PluginFault: Sendable {
  package let feature: String
  /// What follows "the plugin" in a sentence.
  package let reason: String
  package let details: [String]
  /// The last that it wrote to stderr.
  package let errorLines: [String]

  package init(feature: String, reason: String, details: [String], errorLines: [String]) {
    (self.feature, self.reason, self.details, self.errorLines) = (feature, reason, details, errorLines)
  }
}
