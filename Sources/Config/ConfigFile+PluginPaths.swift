import FacetKernel
import FacetSystem

extension ConfigFile {
  /// Reads only `plugin_paths`, so that a mistake elsewhere does not keep anyone from looking up the fix.
  package static func processPlugins(in root: Field, catalog: Catalog, environment: [String: String])
    -> [Manifest]
  {
    var config = ConfigFile()
    if let field = root.expanding(with: Expander(environment)).entry(named: "plugin_paths") {
      _ = config.findPlugins(under: field, besides: catalog)
    }
    return config.processPlugins
  }

  /// Reads the manifest in each folder under `plugin_paths`, and returns whether all could be read.
  mutating func findPlugins(under field: Field, besides catalog: Catalog) -> Bool {
    let mistakesBefore = field.reading.count
    var seen: Set<String> = []
    for item in field.isNull ? [] : field.oneOrMany() {
      guard let folder = item.filePath() else { continue }
      pluginPaths.append(folder)
      for path in manifestPaths(in: folder, namedBy: item)
      where seen.insert(FileSystem.realPath(of: path) ?? path).inserted {
        do {
          add(try Manifest(reading: SourceFile(contentsOf: path)), at: path, namedBy: item, besides: catalog)
        } catch {
          item.report(error)
        }
      }
    }
    return field.reading.count == mistakesBefore
  }

  private func manifestPaths(in folder: String, namedBy item: Field) -> [String] {
    // Git keeps no empty folder, so one with no plugins yet may well be missing. An unknown plugin names it.
    guard FileSystem.exists(folder) else { return [] }
    do {
      let paths = try FileSystem.entries(of: folder)
        .map { FilePath.join(FilePath.join(folder, $0), Manifest.fileName) }.filter(FileSystem.exists)
      if paths.isEmpty, FileSystem.exists(FilePath.join(folder, Manifest.fileName)) {
        item.report("this is one plugin's own folder; name the folder that holds it")
      }
      return paths
    } catch {
      item.report(error.message)
      return []
    }
  }

  private mutating func add(
    _ manifest: Manifest, at path: String, namedBy item: Field, besides catalog: Catalog
  ) {
    guard let exposure = Exposure(running: manifest) else {
      // The source folder of a plugin that is built in does no harm.
      if catalog.pluginIDs.contains(manifest.id) { return }
      return item.report("\(path.quoted) has no 'command'; a Swift feature must be built into the program")
    }
    guard !processPlugins.contains(where: { $0.id == manifest.id }) else {
      return item.report("\(path.quoted) has the id \(manifest.id.quoted), which another plugin already has")
    }
    processPlugins.append(manifest)
    files += [path] + manifest.watchedFiles
    if !item.isOverride { exposures.append(exposure) }
  }
}

extension Exposure {
  /// What a process plugin runs, with the files that it names just now.
  package init?(running manifest: Manifest) {
    guard case .process(let command, let directory) = manifest.implementation else { return nil }
    let named = command.filter { $0.utf8.first != UInt8(ascii: "/") }.map { FilePath.join(directory, $0) }
    self.init(
      "the plugin \(manifest.id) runs \(command.joined(separator: " ")) in \(directory)",
      .array(command.map(Value.string)), files: named + manifest.watchedFiles)
  }
}
