import FacetSystem

/// Where a command may write without losing anything of the user's.
package enum OutputFile {
  /// Whether nothing is there, or an empty file, or a device such as `/dev/stdout`.
  package static func isFree(_ path: String) -> Bool {
    guard let status = FileSystem.status(of: path) else {
      var link = stat()
      return lstat(path, &link) != 0
    }
    return FileSystem.isRegularFile(path) ? status.st_size == 0 : !FileSystem.isDirectory(path)
  }

  /// The first few lines of a file, by which one that an earlier run wrote is known.
  static func start(of path: String) -> String {
    guard let file = try? Descriptor(opening: path, O_RDONLY) else { return "" }
    defer { file.close() }
    return String(decoding: (try? file.read(upTo: 512)) ?? [], as: UTF8.self)
  }

  /// The first of `found.flow.yaml`, `found-2.flow.yaml` and so on that is free, or that `suits`.
  package static func name(like path: String, orOneThat suits: (String) -> Bool = { _ in false }) -> String {
    let stem = FlowPath.stem(of: path)
    var (name, number) = (path, 1)
    while !isFree(name), !suits(name) {
      number += 1
      name = "\(stem)-\(number)\(path.dropFirst(stem.count))"
    }
    return name
  }
}
