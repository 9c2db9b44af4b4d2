// swift-format-ignore-file
import FacetApp
import FacetCapabilities
import FacetCommand
import FacetCounter
import FacetEmbedding
import FacetHeadless
import FacetJSONStream
import FacetKernel
import FacetLogs
import FacetObservation
import FacetTerminal
import FacetTesting
import FacetTodo
import FacetUI
import FacetWeather
import FacetWorkspace
import Names
import Testing

// A public type of Facet's with one of these names would make this file ambiguous.
typealias OwnTypes = (Tree, Menu, Form, Chart, Markdown, Host, Viewer, Key, Theme)

@Test func theAuthorsNamesMeanTheAuthorsTypes() {
  #expect(String(reflecting: OwnTypes.self).ranges(of: "Names.").count == 9)
}

@Test func facetsTypesCanBeNamedWithTheirModules() {
  let qualified: [Any.Type] = [
    FacetKernel.Value.self, FacetKernel.WorkspacePage.self, FacetUI.Text.self, FacetUI.Value.self,
    FacetHeadless.FlowRunner.self, FacetHeadless.FlowResult.self, FacetWorkspace.Workspace.self,
  ]
  let plain: [Any.Type] = [
    Value.self, WorkspacePage.self, Text.self, Value.self, FlowRunner.self, FlowResult.self, Workspace.self,
  ]
  #expect(qualified.map { ObjectIdentifier($0) } == plain.map { ObjectIdentifier($0) })
}
