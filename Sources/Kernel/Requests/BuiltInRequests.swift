/// The requests that Facet itself defines, against which manifests and flows are checked.
package enum BuiltInRequests {
  package static let all: [any CapabilityRequest.Type] = [
    HTTP.self,
    Storage.Get.self, Storage.Set.self, Storage.Delete.self, Storage.Exists.self, Storage.Keys.self,
    Files.Read.self, Files.Write.self, Files.Stream.self, Files.List.self,
    Program.self, Program.Stream.self,
    Location.Current.self,
    HostApp.Exit.self, HostApp.Run.self, HostApp.Edit.self, HostApp.EditText.self, HostApp.Copy.self,
    HostApp.Focus.self, HostApp.Notify.self,
  ]

  package static let capabilities = Set(all.map { $0.capability }).sorted()
}
