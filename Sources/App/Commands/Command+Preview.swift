import FacetConfig
import FacetFlows
import FacetScreen

extension Launcher.Command {
  /// `preview`: draws a plugin's view for sample states.
  public static let preview = Self(
    name: "preview", summary: "Show a plugin's view for sample states.",
    details: """
      The samples are the same on every run. Settings are the defaults, or those of
      the plugin's first feature in the file of --config; --set changes them.
      """, options: [.plugin, .count, .size]
  ) { context in
    let plugin = try context.availablePlugins().named(context.invocation[.plugin] ?? "")
    guard plugin.reflection != nil else {
      throw UsageError("\(plugin.id.quoted) is a process plugin; only a feature in Swift has samples")
    }
    guard let count = Int(context.invocation[.count] ?? "5"), (1...1_000).contains(count) else {
      throw UsageError("--count must be a whole number from 1 to 1000")
    }
    let size = try context.invocation.size()
    let settings = try context.settings(for: plugin)
    var previews: [Plugin.Preview]?
    // Each is drawn in a worker, so that one that traps is reported and the rest are still drawn.
    let pool = try WorkerPool<Int, Drawing>(WorkerOptions(processes: 1)) { index, emit in
      let all = try previews ?? plugin.previews(settings: settings, count: count)
      previews = all
      guard all.indices.contains(index) else { return true }
      var drawing = Drawing(title: "\(plugin.id) \(index + 1)/\(all.count)", state: all[index].state)
      emit(drawing)
      drawing.rows = all[index].rows(title: drawing.title, size: size)
      emit(drawing)
      return true
    }
    var status: Int32 = 0
    for index in 0..<count {
      pool.submit(index, timeout: .seconds(10))
      guard let outcome = try pool.next() else { break }
      guard let drawing = outcome.events.last else {
        if let crash = outcome.crash {
          throw FacetError(.failed, "no samples could be made: \(crash.summary)")
        }
        break
      }
      if outcome.crash != nil { status = 1 }
      let failure = outcome.crash.map {
        ["\(drawing.title): \($0.summary)", "  its state: \(drawing.state.json)"]
      }
      try context.print((failure?.map(\.printable) ?? drawing.rows).joined(separator: "\n"))
    }
    return status
  }
}

/// A sample, and once it has been drawn, its rows.
private struct Drawing: Codable {
  let title: String
  let state: Value
  var rows: [String] = []
}

extension Option {
  fileprivate static let plugin = Option(
    name: "PLUGIN", help: "The plugin to show.", completion: .plugins, isRequired: true)
  fileprivate static let count = Option(
    name: "--count", placeholder: "N", help: "Show at most this many samples; 5 by default.")
}

extension CommandContext {
  fileprivate func settings(for plugin: Plugin) throws -> Value.Object {
    let alone: Value = [
      "features": .object([plugin.id: ["settings": try plugin.manifest.settings.placeholders]])
    ]
    let document = try invocation[.config].map { try self.document(.named($0)) } ?? document(text: alone.json)
    guard
      let instance = try assembler.assemble(document).config.configuration.instances.first(where: {
        $0.plugin == plugin.id
      })
    else { throw UsageError("the config has no enabled feature of the plugin \(plugin.id.quoted)") }
    return instance.settings
  }
}

extension [Setting] {
  /// A value for each that is required, so that any plugin can be previewed with no config.
  fileprivate var placeholders: Value {
    let members = filter { setting in setting.isRequired || contains { $0.alternative == setting.name } }.map
    { setting -> (String, Value) in
      let value: Value =
        switch setting.type {
        case .string, .path, .url, .header, .command, .sql, .database, .any: .string(setting.name)
        case .int, .number, .duration: setting.type.written(setting.minimum ?? setting.maximum ?? 1)
        case .bool: false
        case .enumeration(let values): .string(values.first ?? "")
        case .list: []
        case .map: [:]
        case .object(let fields): fields.placeholders
        }
      return (setting.name, value)
    }
    return .object(Value.Object(members))
  }
}

extension Plugin.Preview {
  /// The view in a titled frame. With no size, the frame is 80 cells wide and as tall as the view, up to 40.
  fileprivate func rows(title: String, size: (columns: Int, rows: Int)?) -> [String] {
    let (surface, appearance) = (Surface(ViewTree(view())), Appearance())
    let width = size?.columns ?? 80
    let height =
      size?.rows ?? (surface.hasDialog ? 24 : min(max(surface.idealHeight(atWidth: width - 2), 1) + 2, 40))
    let grid = Grid(size: Size(width: width, height: height))
    surface.draw(
      into: grid, in: grid.bounds.inset(by: Insets(all: 1)), appearance: appearance, isFocused: false)
    grid.drawBorder(
      grid.bounds, title: title, style: appearance.base, titleStyle: appearance.base, appearance: appearance)
    return grid.rows
  }
}
