internal import FacetRecords
import FacetUI

/// Runs a command, once or on an interval, and shows its output.
struct Command: MonitorFeature {
  typealias Action = MonitorAction

  let settings: Settings
  let options: MonitorOptions

  init(settings: Settings) {
    var options = MonitorOptions(of: settings)
    (options.directory, options.paneSize) = (settings.directory, settings.paneSize)
    (self.settings, self.options) = (settings, options)
  }

  func reply(to poll: Poll, _ context: EffectContext<Findings>) async throws -> SourceReply {
    var program = Program.run(settings.run, directory: settings.directory, timeout: settings.timeout)
    program.keepsPartialOutput = true
    if let room = poll.room {
      program.environment = ["COLUMNS": String(room.columns), "LINES": String(room.lines)]
    }
    let output = try await context.request(program, expecting: poll.earlierBody, preview: poll.preview)
    var reply = SourceReply(output, okStatuses: settings.okStatus ?? [0])
    // Some programs, such as `java -version`, say all that they have to say on stderr.
    if reply.failure == nil, reply.body.isEmpty, options.showsPlainText { reply.body = output.stderr }
    // A pipeline has the status of its last command, and only its stderr tells that an earlier one failed.
    if reply.failure == nil, !output.stdout.isEmpty, settings.run.isPipeline {
      reply.warning = output.lastComplaint
    }
    return reply
  }
}

extension Command.Settings: CheckedSettings {
  var mistakes: [String: String] { MonitorOptions(of: self).mistakes }
}

extension Program.Command {
  fileprivate var isPipeline: Bool { (try? Value(encoding: self))?.string?.contains("|") == true }
}
