import FacetHeadless

/// A backend from outside Facet that shows one moment: the titles of the features.
struct Glance: Backend {
  let name = "glance"
  let savesState = false

  func start(on host: WorkspaceHost) throws -> any Frontend {
    try host.showOneMoment { [unowned host] in host.output = $0.features.map(\.title).joined() }
  }
}
