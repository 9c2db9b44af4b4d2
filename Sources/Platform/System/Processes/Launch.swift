import FacetCSystem
import FacetValues

/// A program to start, and where its standard streams lead.
package struct Launch: Sendable {
  package enum Stream: Sendable {
    /// A new pipe, whose other end the ``ChildProcess`` holds.
    case pipe
    /// A file that the child opens. If it is a terminal, it becomes the child's controlling one.
    case file(String)
    /// A descriptor that stays the caller's.
    case descriptor(Descriptor)

    package static let null = Stream.file("/dev/null")
  }

  /// The program, which is looked for in its own `PATH` unless it has a slash, and then its arguments.
  package var arguments: [String]
  package var directory: String?
  /// The child's whole environment; this process's if `nil`.
  package var environment: [String: String]?
  package var input: Stream
  package var output: Stream
  /// `nil` sends it wherever `output` goes.
  package var errors: Stream?
  /// The time from TERM to KILL, if not a second. With it, all of the child's session is ended, not only its group.
  package var grace: Duration?

  package init(
    _ arguments: [String], directory: String? = nil, environment: [String: String]? = nil,
    input: Stream = .null, output: Stream = .pipe, errors: Stream? = .pipe
  ) {
    self.arguments = arguments
    self.directory = directory
    self.environment = environment
    self.input = input
    self.output = output
    self.errors = errors
  }

  /// Starts the program. Returns its id, and our end of each standard stream that is a pipe.
  func spawn(detached: Bool) throws(FacetError) -> (id: pid_t, pipes: [Descriptor?]) {
    var (arguments, environment) = (arguments, environment ?? ProcessInfo.processInfo.environment)
    if arguments.count == 3, arguments.starts(with: ["/bin/sh", "-c"]) {
      let moved = ShellVariables.movingValuesOut(of: arguments[2])
      arguments[2] = moved.line
      environment.merge(moved.environment) { $1 }
    }
    let variables = try checkedVariables(of: environment)
    let strings = CStrings()
    var ours: [Descriptor?] = []
    var theirs: [Descriptor] = []
    defer { for end in theirs { end.close() } }
    do throws(SystemError) {
      let program = try locateProgram(along: environment["PATH"] ?? "/usr/bin:/bin")
      var streams: [facet_stream] = []
      for stream in [input, output, errors ?? .descriptor(.standardOutput)] {
        switch stream {
        case .file(let path):
          streams.append(facet_stream(path: strings.copy(path), descriptor: -1))
          ours.append(nil)
        case .descriptor(let descriptor):
          streams.append(facet_stream(path: nil, descriptor: descriptor.number))
          ours.append(nil)
        case .pipe:
          let (reader, writer) = try Descriptor.makePipe()
          let (our, their) = streams.isEmpty ? (writer, reader) : (reader, writer)
          streams.append(facet_stream(path: nil, descriptor: their.number))
          our.suppressBrokenPipeSignal()
          ours.append(our)
          theirs.append(their)
        }
      }
      var id: pid_t = 0
      let error = facet_spawn(
        &id, program, arguments.map(strings.copy) + [nil], variables.map(strings.copy) + [nil],
        directory.flatMap(strings.copy), streams, detached)
      withExtendedLifetime(strings) {}
      guard error == 0 else { throw SystemError(error) }
      return (id, ours)
    } catch {
      for end in ours { end?.close() }
      throw error.failure("cannot run \(arguments[0].quoted)")
    }
  }

  /// The file to run, as seen from the child's folder. `posix_spawnp` would search our `PATH`, not the child's.
  private func locateProgram(along searchPath: String) throws(SystemError) -> String {
    let name = arguments[0]
    guard !name.utf8.contains(UInt8(ascii: "/")) else { return name }
    var failure = ENOENT
    for folder in searchPath.utf8.split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false) {
      let candidate = (folder.isEmpty ? "." : String(Substring(folder))) + "/" + name
      let file = FilePath.join(directory ?? ".", candidate)
      guard FileSystem.isRegularFile(file) else { continue }
      if access(file, X_OK) == 0 { return candidate }
      failure = EACCES
    }
    throw SystemError(failure)
  }

  /// The environment as `NAME=value`, once all that the system would misread or misreport has been refused.
  private func checkedVariables(of environment: [String: String]) throws(FacetError) -> [String] {
    guard let program = arguments.first, !program.isEmpty else {
      throw FacetError(.invalid, "cannot run an empty command")
    }
    if let name = environment.keys.first(where: { $0.utf8.contains(UInt8(ascii: "=")) }) {
      throw FacetError(.invalid, "cannot run \(program.quoted): the variable name \(name.quoted) has a '='")
    }
    let variables = environment.map { "\($0)=\($1)" }
    if (arguments + variables).contains(where: { $0.utf8.contains(0) }) {
      throw FacetError(.invalid, "cannot run \(program.quoted): an argument or a variable holds a NUL")
    }
    if let directory, !FileSystem.isDirectory(directory) {
      throw FacetError(.notFound, "cannot run \(program.quoted): there is no folder \(directory.quoted)")
    }
    return variables
  }
}
