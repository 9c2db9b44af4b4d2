import FacetConfig
import FacetFlows

extension Flow {
  /// What it would really do. A flow with neither `live` nor a process plugin to start does nothing real.
  var exposures: [Exposure] {
    guard let realWork else { return [] }
    // Its steps can type into a command, so all of its text counts.
    return [Exposure("it \(realWork.summary)", .null, files: [path])] + (config?.exposures ?? [])
  }

  /// The same in a few words, and the key of the file that asks for it.
  var realWork: (summary: String, key: String)? {
    guard live.isEmpty else {
      return ("makes real requests of \(live.sorted().joined(separator: ", "))", "live")
    }
    let opened = steps.compactMap { step -> String? in
      if case .open(_, let plugin, _, _) = step.kind { plugin } else { nil }
    }
    let used = factory.configuration.instances.map(\.plugin) + opened
    return config?.processPlugins.first { used.contains($0.id) }.map {
      ("starts the plugin \($0.id)", "config")
    }
  }
}
