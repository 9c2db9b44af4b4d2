internal import FacetRecords
import FacetUI

/// The file or the command that a pane's text comes from.
struct Document: Polled {
  struct Findings: Codable, Equatable {
    var text: String?
    var failure: String?
    var warning: String?
  }

  let settings: MarkdownPane.Settings
  let initialFindings = Findings()

  /// A file is read whole each time: following it as a log would miss an edit that keeps its length.
  var interval: Duration? { settings.every ?? settings.path.map { _ in .seconds(1) } }

  func poll(after earlier: Findings, isRequested: Bool, _ context: EffectContext<Findings>) async -> Findings
  {
    do {
      return try findings(in: await load(context))
    } catch {
      return Findings(text: earlier.text, failure: FacetError(error).message, warning: earlier.warning)
    }
  }

  private func load(_ context: EffectContext<Findings>) async throws -> [UInt8] {
    if let run = settings.run { return try await context.output(of: run, in: settings.directory) }
    guard let path = settings.path else {
      throw FacetError(.invalid, "there is no document; set 'path', 'text' or 'run'")
    }
    return try await context.request(Files.read(path)).data
  }

  private func findings(in source: [UInt8]) throws(FacetError) -> Findings {
    let bytes = try source.decodedText(encoding: settings.encoding)
    guard !bytes.prefix(1_024).contains(0) else {
      throw FacetError(.invalid, "this is not UTF-8 text; set `encoding`, perhaps to UTF-16LE")
    }
    var findings = Findings(text: String(decoding: bytes, as: UTF8.self))
    do { _ = try bytes.decodedText(encoding: "UTF-8") } catch {
      findings.warning = "\(error.message); set `encoding`, perhaps to windows-1252"
    }
    return findings
  }
}
