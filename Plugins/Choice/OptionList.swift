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
      let printed = try await context.output(of: command, in: directory).decodedText()
      return Findings(options: ChunkedArray(String(strippingANSI: printed).optionLines))
    } catch {
      return Findings(options: earlier.options, failure: FacetError(error).message)
    }
  }
}
