import FacetChrome
import FacetSystem

extension Errands where Runner == Session {
  /// Answers the host requests that need the terminal itself.
  var handlers: Handlers {
    var handlers = Handlers()
    handlers.register(HostApp.Run.self) { request, _ in
      try await self.ask { try $0.handOff(to: request.command.arguments, in: request.directory) }
    }
    handlers.register(HostApp.Edit.self) { request, _ in
      try await self.ask { try $0.edit(file: request.path) }
    }
    handlers.register(HostApp.EditText.self) { request, _ in
      try await self.ask { try $0.edit(text: request.text, fileExtension: request.fileExtension ?? "txt") }
    }
    handlers.register(HostApp.Copy.self) { request, _ in
      try await self.ask { try $0.copy(request.text) }
      return Done()
    }
    return handlers
  }
}

extension Session {
  /// Terminals drop longer sequences without a word.
  private static let clipboardLimit = 512 << 10

  fileprivate func copy(_ text: String) throws {
    guard text.utf8.count <= Self.clipboardLimit else {
      throw FacetError(
        .tooLarge, "the text is larger than the clipboard's limit of \(Self.clipboardLimit >> 10) KiB")
    }
    write(Array("\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{7}".utf8))
  }

  /// Lends the terminal to a program, and returns its status. Features go on running meanwhile.
  fileprivate func handOff(to arguments: [String], in directory: String? = nil) throws -> Int {
    guard status == nil else { throw CancellationError() }
    let device = try terminal.openForChild()
    defer { device.close() }
    return try leavingTerminal {
      let status = try ChildProcess.runInForeground(
        arguments, directory: directory, environment: environment, on: device, waiting: wait(for:))
      return Int(status)
    }
  }

  fileprivate func edit(file path: String) throws -> Int {
    let editor =
      [environment["VISUAL"], environment["EDITOR"]].compactMap(\.self).first { !$0.isEmpty } ?? "vi"
    // The variable may hold options, so a shell reads it. The path is an argument, and never looks like an option.
    return try handOff(to: [
      "/bin/sh", "-c", editor + #" "$1""#, editor, path.hasPrefix("/") ? path : "./" + path,
    ])
  }

  fileprivate func edit(text: String, fileExtension: String) throws -> String {
    guard !fileExtension.utf8.contains(UInt8(ascii: "/")) else {
      throw FacetError(.invalid, "\(fileExtension.quoted) is not a file extension")
    }
    let folder = FilePath.join(environment["TMPDIR"] ?? "/tmp", "facet-\(UUID())")
    try FileSystem.createDirectory(folder, mode: 0o700)
    defer { try? FileManager.default.removeItem(atPath: folder) }
    let path = FilePath.join(folder, "text.\(fileExtension)")
    try FileSystem.write(Array(text.utf8), to: path, mode: 0o600)
    let status = try edit(file: path)
    guard status == 0 else { throw FacetError(.failed, "the editor exited with status \(status)") }
    return String(
      decoding: try FileSystem.read(path, limit: max(64 << 20, 2 * text.utf8.count)), as: UTF8.self)
  }

  private func wait(for child: ChildProcess) {
    while child.status == nil, watchdog.signal == nil {
      _ = Descriptor.wait(toRead: [child.exited, alarm.bell.descriptor])
      // The shell gets the terminal back only once the whole job has stopped.
      if alarm.bell.answer().last(where: { $0 != SIGWINCH }) == SIGTSTP { Terminal.stopJob(with: SIGTSTP) }
    }
    // Errands may have rung meanwhile.
    alarm.bell.ring()
  }
}
