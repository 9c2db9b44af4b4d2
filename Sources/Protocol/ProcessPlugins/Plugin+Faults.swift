import FacetUI

extension Plugin {
  /// The same plugin, but if it is a process plugin, `report` hears of its program's faults, on any thread.
  package func reportingFaults(to report: @escaping @Sendable (PluginFault) -> Void) -> Plugin {
    guard reflection == nil, let manifest = try? manifest else { return self }
    return Plugin(manifest: manifest) { [start] context in
      var context = context
      context.reportFault = report
      return try start(context)
    }
  }
}
