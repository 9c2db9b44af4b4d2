import FacetCSystem
import FacetValues

/// A program that talks with this one over its standard input and output, such as one that draws a window.
///
/// Unlike a ``ChildProcess``, it is not ended by a crash of this process, so it can tell of that. Its descriptors never block.
public final class Companion {
  /// Our end of its standard input.
  public let input: Descriptor
  /// Our end of its standard output.
  public let output: Descriptor
  /// Our end of its standard error.
  public let errors: Descriptor

  private let id: pid_t
  private var status: Int32?

  /// Starts the program with that name which is beside this one, or else on the `PATH`. With none, the code is `notFound`.
  public init(_ name: String, environment: [String: String]) throws(FacetError) {
    let folders = (environment["PATH"] ?? "").split(separator: ":").map(String.init).filter {
      $0.hasPrefix("/")
    }
    func find(_ name: String, in folders: [String]) -> String? {
      folders.map { FilePath.join($0, name) }.first { FileSystem.isRegularFile($0) && access($0, X_OK) == 0 }
    }
    let called = CommandLine.arguments.first ?? ""
    let own = (called.contains("/") ? called : find(called, in: folders)).flatMap(FileSystem.realPath)
    guard let program = find(name, in: (own.map { [FilePath.parent(of: $0)] } ?? []) + folders) else {
      throw FacetError(.notFound, "\(name.quoted) is neither beside this program nor on the PATH")
    }
    let (id, pipes) = try Launch([program], environment: environment, input: .pipe).spawn(detached: true)
    let ends = pipes.compactMap { $0 }
    for end in ends { end.makeNonBlocking() }
    (self.id, input, output, errors) = (id, ends[0], ends[1], ends[2])
  }

  deinit {
    end()
    for end in [input, output, errors] { end.close() }
  }

  /// Ends it, if it has not ended, and returns its status as a shell would give that.
  @discardableResult
  public func end() -> Int32 {
    if let status { return status }
    kill(id, SIGKILL)
    let found = facet_await_exit(id)
    _ = try? systemCall { waitpid(id, nil, 0) }
    status = found
    return found
  }
}
