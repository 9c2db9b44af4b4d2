internal import FacetRecords
import FacetUI

/// The file or the command that a pane's text comes from.
struct Document: Polled {
  struct Findings: Codable, Equatable {
    var text: String?
    var failure: String?
  }

  let settings: MarkdownPane.Settings
  let initialFindings = Findings()

  /// A file is read whole each time: following it as a log would miss an edit that keeps its length.
  var interval: Duration? { settings.every ?? settings.path.map { _ in .seconds(1) } }

  func poll(after earlier: Findings, isRequested: Bool, _ context: EffectContext<Findings>) async -> Findings
  {
    do {
      return Findings(text: try await load(context))
    } catch {
      return Findings(text: earlier.text, failure: FacetError(error).message)
    }
  }

  private func load(_ context: EffectContext<Findings>) async throws -> String {
    let bytes: [UInt8]
    if let run = settings.run {
      bytes = try await context.output(of: run, in: settings.directory)
    } else if let path = settings.path {
      bytes = try await context.request(Files.read(path)).data
    } else {
      throw FacetError(.invalid, "there is no document; set 'path', 'text' or 'run'")
    }
    guard !bytes.prefix(1_024).contains(0) else {
      throw FacetError(.invalid, "this is not UTF-8 text; `run` can convert it, as with `iconv -f UTF-16`")
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
