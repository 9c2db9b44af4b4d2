/// What was asked of `facet dev`.
package struct DevRequest: Sendable {
  /// For the tool.
  package let arguments: [String]
  package let product: String?
  package let isFromSource: Bool
  package let environment: [String: String]
  /// A folder of its own for the builds of the package at a path.
  package let workFolder: @Sendable (_ package: String) throws(FacetError) -> String

  /// Whether the arguments of `test` name a flow or a folder, besides their options.
  package static func namesFlows(_ arguments: [String]) -> Bool {
    var invocation = Invocation(root: .test)
    // The tool reports a mistake, as it may have options of its own.
    try? invocation.parse(arguments, commands: [])
    return invocation.has(.flowPaths)
  }
}

extension Launcher.Command {
  /// The work is in a module of its own, which no tool compiles.
  package static func dev(_ perform: @escaping @Sendable (DevRequest) throws -> Int32) -> Self {
    Self(
      name: "dev", summary: "Build and run the tool in this package, and again on each save.",
      details: """
        It builds against the installed kit, and keeps the tool's state, page and focus.
        'dev test' runs the package's tests and flows; add '--filter NAME' for only some
        tests, or paths for only those flows. The options below come first.
        """, options: [.toolArguments, .product, .fromSource], commonOptions: [.help], forwardsRest: true
    ) { context in
      let (invocation, folders) = (context.invocation, context.folders)
      return try perform(
        DevRequest(
          arguments: invocation.all(.toolArguments), product: invocation[.product],
          isFromSource: invocation.has(.fromSource), environment: context.environment,
          workFolder: folders.builds))
    }
  }
}

extension Option {
  fileprivate static let toolArguments = Option(
    name: "ARGS", help: "The tool's own command line.", completion: .files, repeats: true)
  fileprivate static let product = Option(
    name: "--product", placeholder: "NAME", help: "The program to run, if the package has several.")
  fileprivate static let fromSource = Option(
    name: "--from-source", help: "Compile the Facet that the package names, in place of the kit.")
}
