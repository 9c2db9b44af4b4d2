import FacetScreen
import FacetSystem
import FacetWorkspace

// The `HostApp` requests that need the terminal itself.
extension TerminalFrontend {
  private typealias Reply<Response> = (Result<Response, any Error>) -> Void

  /// Terminals drop longer sequences without a word.
  private static let clipboardLimit = 512 << 10

  func answerRequests(of viewer: Viewer) {
    viewer.answer(HostApp.Copy.self) { [unowned self] request, _ in try copy(request.text) }
    viewer.answer(HostApp.Open.self) { [unowned self, warn = host.warn] request, _ in
      try Browser.open(request.url, environment: environment, onFailure: warn)
      return Done()
    }
    viewer.answerLater(HostApp.Run.self) { [unowned self] request, _, reply in
      loans.append(
        TerminalLoan(
          request.command.arguments, directory: request.directory, variables: request.environment ?? [:],
          reply: reply))
    }
    viewer.answerLater(HostApp.Edit.self) { [unowned self] request, _, reply in
      edit(file: request.path, reply: reply)
    }
    viewer.answerLater(HostApp.EditText.self) { [unowned self] request, _, reply in
      do { try edit(request, reply: reply) } catch { reply(.failure(error)) }
    }
  }

  func startNextLoan() {
    while let loan = loans.first, loan.child == nil {
      giveTerminalBack()
      guard !loan.start(on: terminal, environment: environment) else { return }
      loans.removeFirst()
      takeTerminalAgain()
    }
  }

  func followLoan(signals: [Int32]) {
    // The shell gets the terminal back only once the whole job has stopped.
    if signals.last(where: { $0 != SIGWINCH }) == SIGTSTP {
      host.save()
      Terminal.stopJob(with: SIGTSTP)
    }
    guard loans.first?.finishIfExited() == true else { return }
    loans.removeFirst()
    takeTerminalAgain()
  }

  func copy(_ text: String) throws -> Done {
    guard text.utf8.count <= Self.clipboardLimit else {
      throw FacetError(
        .tooLarge, "the text is larger than the clipboard's limit of \(Self.clipboardLimit >> 10) KiB")
    }
    terminal.enqueue(Array("\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{7}".utf8))
    return Done()
  }

  private func edit(file path: String, reply: @escaping Reply<Int>) {
    let editor =
      [environment["VISUAL"], environment["EDITOR"]].compactMap(\.self).first { !$0.isEmpty } ?? "vi"
    // The variable may hold options, so a shell reads it. The path is an argument, and never looks like an option.
    let arguments = ["/bin/sh", "-c", editor + #" "$1""#, editor, path.hasPrefix("/") ? path : "./" + path]
    loans.append(TerminalLoan(arguments, directory: nil, reply: reply))
  }

  private func edit(_ request: HostApp.EditText, reply: @escaping Reply<String>) throws {
    let folder = FilePath.join(environment["TMPDIR"] ?? "/tmp", "facet-\(UUID())")
    let path = FilePath.join(folder, "text.\(request.fileExtension ?? "txt")")
    try FileSystem.createDirectory(folder, mode: 0o700)
    let finish: Reply<Int> = { outcome in
      defer { try? FileManager.default.removeItem(atPath: folder) }
      reply(Result { try Self.editedText(at: path, status: outcome.get(), was: request.text) })
    }
    do {
      try FileSystem.write(Array(request.text.utf8), to: path, mode: 0o600)
      edit(file: path, reply: finish)
    } catch {
      finish(.failure(error))
    }
  }

  private static func editedText(at path: String, status: Int, was text: String) throws -> String {
    guard status == 0 else { throw FacetError(.failed, "the editor exited with status \(status)") }
    return String(
      decoding: try FileSystem.read(path, limit: max(64 << 20, 2 * text.utf8.count)), as: UTF8.self)
  }
}
