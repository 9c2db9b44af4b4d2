import FacetValues

extension FileSystem {
  /// The regular files that a pattern such as `lib/*.py` names, in order. As in a shell, `*` skips hidden names.
  package static func files(matching pattern: String, in folder: String) -> [String] {
    pattern.split(separator: "/").map(String.init).reduce([pattern.hasPrefix("/") ? "/" : folder]) {
      folders, part in
      folders.flatMap { folder in
        let names =
          part.contains { "*?[".contains($0) }
          ? ((try? entries(of: folder)) ?? []).filter { fnmatch(part, $0, FNM_PERIOD) == 0 } : [part]
        return names.map { FilePath.join(folder, $0) }
      }
    }
    .filter(isRegularFile)
  }
}

extension Manifest {
  /// The files that its ``watched`` patterns name just now.
  package var watchedFiles: [String] {
    guard case .process(_, let directory) = implementation else { return [] }
    return watched.flatMap { FileSystem.files(matching: $0, in: directory) }
  }
}
