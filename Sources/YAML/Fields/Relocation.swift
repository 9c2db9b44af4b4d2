import FacetSystem

/// Has a config work in a copy of a folder: its relative paths start there, and any that leads into the folder
/// leads to the same place in the copy.
package struct Relocation: Sendable {
  private let original: [Substring]
  package let copy: String

  /// Both paths are absolute.
  package init(from original: String, to copy: String) {
    (self.original, self.copy) = (Self.steps(of: original), copy)
  }

  /// The place in the copy of an absolute path, if that is in the original.
  package func counterpart(of path: String) -> String? {
    let spellings = [path, FileSystem.realPath(of: path) ?? path].map(Self.steps)
    return spellings.first { $0.starts(with: original) }.map {
      FilePath.join(copy, $0.dropFirst(original.count).joined(separator: "/"))
    }
  }

  /// Where a path leads that is written in a file in `folder`.
  func resolve(_ path: String, from folder: String) -> String {
    counterpart(of: FilePath.join(folder, path)) ?? FilePath.join(copy, path)
  }

  private static func steps(of path: String) -> [Substring] {
    path.split(separator: "/").reduce(into: []) { steps, step in
      if step == ".." { _ = steps.popLast() } else if step != "." { steps.append(step) }
    }
  }
}
