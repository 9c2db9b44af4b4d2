internal import FacetRecords
import FacetUI

/// The command that prints a choice's options.
struct OptionList: Polled {
  struct Findings: Codable, Equatable {
    /// Those of the last run that succeeded.
    var options: ChunkedArray<String>?
    var failure: String?
  }

  let command: Program.Command
  let directory: String?
  let interval: Duration?
  let initialFindings = Findings()

  func poll(after earlier: Findings, isRequested: Bool, _ context: EffectContext<Findings>) async -> Findings
  {
    do {
      return Findings(
        options: ChunkedArray(
          Self.options(in: try await context.output(of: command, in: directory).decodedText())))
    } catch {
      return Findings(options: earlier.options, failure: FacetError(error).message)
    }
  }

  /// Each line that says anything, once, without the blanks around it.
  private static func options(in output: [UInt8]) -> [String] {
    var seen: Set = [""]
    let text = String(strippingANSI: output)
    return text.split(whereSeparator: \.isNewline)
      .map { String($0.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed()) }
      .filter { seen.insert($0).inserted }
  }
}
