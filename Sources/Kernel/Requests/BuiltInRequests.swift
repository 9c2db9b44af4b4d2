/// The requests that Facet itself defines, against which manifests and flows are checked.
package enum BuiltInRequests {
  package static let all: [any CapabilityRequest.Type] = [
    HTTP.self,
    Storage.Get.self, Storage.Set.self, Storage.Delete.self, Storage.Exists.self, Storage.Keys.self,
    Files.Read.self, Files.Write.self, Files.Stream.self, Files.List.self,
    Program.self, Program.Stream.self,
    SQL.Query.self, SQL.Execute.self,
    Location.Current.self,
    HostApp.Exit.self, HostApp.Run.self, HostApp.Edit.self, HostApp.EditText.self, HostApp.Copy.self,
    HostApp.Focus.self, HostApp.Notify.self, HostApp.Open.self,
  ]

  package static let capabilities = Set(all.map { $0.capability }).sorted()

  /// The request that a program names, with its arguments as stubs and clients see them.
  package static func request(capability: String, operation: String, arguments: Value) throws(FacetError)
    -> any CapabilityRequest
  {
    let kinds = all.filter { $0.capability == capability }
    guard let kind = kinds.first(where: { $0.operation == operation }) else {
      let cause =
        kinds.isEmpty
        ? "unknown capability \(capability.quoted)\(capability.suggestion(from: capabilities))"
        : "unknown operation \(operation.quoted)\(operation.suggestion(from: kinds.map { $0.operation }))"
      throw FacetError(.notFound, cause)
    }
    return try arguments.decoded(as: kind)
  }
}
