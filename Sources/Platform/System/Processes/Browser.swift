import FacetCSystem
import FacetValues

/// The user's web browser: the first that works of those in `$BROWSER`, or else the desktop's choice.
///
/// `BROWSER` is read as Python reads it: commands between colons, in which `%s` stands for the address.
public enum Browser {
  /// One that fails later than this had opened the page, so no other is tried.
  private static let startingTime = Duration.seconds(10)

  /// Starts it, and calls `onFailure` on another thread if all end badly. It outlives this process.
  public static func open(
    _ url: String, environment: [String: String], onFailure: @escaping @Sendable (String) -> Void
  ) throws(FacetError) {
    try start(commands(in: environment)[...], url, environment, onFailure)
  }

  /// The commands to try in turn, each with `%s` in a word.
  private static func commands(in environment: [String: String]) -> [[String]] {
    let chosen = (environment["BROWSER"] ?? "").split(separator: ":").flatMap { entry in
      let words = words(in: entry)
      if entry.contains("%s") { return [words] }
      // A space may be part of a program's path, or come before an option.
      return [[String(entry), "%s"]] + (words.count > 1 ? [words + ["%s"]] : [])
    }
    #if os(Linux)
      let windows = [["wslview", "%s"], ["rundll32.exe", "url.dll,FileProtocolHandler", "%s"]]
      return chosen + (environment["WSL_DISTRO_NAME"] == nil ? [] : windows) + [["xdg-open", "%s"]]
    #else
      return chosen + [["open", "%s"]]
    #endif
  }

  /// Starts the first that can be started, and goes on to the rest if it fails. Throws the first one's error.
  private static func start(
    _ commands: ArraySlice<[String]>, _ url: String, _ environment: [String: String],
    _ onFailure: @escaping @Sendable (String) -> Void
  ) throws(FacetError) {
    guard let command = commands.first, let program = command.first else {
      throw FacetError(.unavailable, "there is no browser")
    }
    let address = program.lowercased().hasSuffix(".exe") ? windowsForm(of: url, environment) : url
    let arguments = command.map { $0.replacing("%s", with: address) }
    let tryOthers: @Sendable () -> Bool = {
      (try? start(commands.dropFirst(), url, environment, onFailure)) != nil
    }
    let id: pid_t
    do {
      id = try Launch(arguments, environment: environment, output: .null, errors: nil).spawn(detached: true)
        .id
    } catch {
      guard tryOthers() else { throw error }
      return
    }
    let started = ContinuousClock.now
    try WorkerThread.start(stackSize: 1 << 18) {
      let status = facet_await_exit(id)
      _ = try? systemCall { waitpid(id, nil, 0) }
      guard status != 0, .now - started < startingTime, !tryOthers() else { return }
      onFailure("\(program) could not open \(url) (status \(status))")
    }
  }

  /// Under WSL, a Windows program knows a Linux file by another path.
  private static func windowsForm(of url: String, _ environment: [String: String]) -> String {
    guard let file = URL(string: url), file.isFileURL,
      let child = try? ChildProcess(Launch(["wslpath", "-w", file.path], environment: environment)),
      case let output = child.collectOutput(timeout: .seconds(5)).output, output.status == 0
    else { return url }
    return String(decoding: output.stdout.prefix { $0 != UInt8(ascii: "\n") }, as: UTF8.self)
  }

  /// Splits at spaces that are neither quoted nor escaped. A last `&` is dropped, as nothing waits for a browser.
  private static func words(in line: Substring) -> [String] {
    var (words, rest) = ([""], line)
    var quote: Character?
    while let character = rest.popFirst() {
      switch (character, quote) {
      case _ where character == quote: quote = nil
      case ("'", nil), ("\"", nil): quote = character
      case (" ", nil): words.append("")
      case ("\\", nil): words[words.count - 1].append(rest.popFirst() ?? character)
      default: words[words.count - 1].append(character)
      }
    }
    return words.filter { !$0.isEmpty && $0 != "&" }
  }
}
