/// A job's output as it comes, with its status.
final class JobWindow: Overlay {
  /// What its view can ask of it.
  private struct Wishes {
    /// The line that its reader has moved to. With none, it follows the end.
    var line: Int?
    var wantsCancel = false
    var wantsClose = false
  }

  /// All that its view depends on.
  private struct Inputs: Equatable {
    let status: JobModel.Status
    let lineCount: Int
    let droppedCount: Int
    let last: String
    let line: Int?
  }

  let job: Job
  private let wishes = Locked(Wishes())
  private let tree = ViewTree(Spacer())
  private var shown: Inputs?

  init(_ job: Job) {
    self.job = job
    super.init(.job, title: job.description, width: 120)
  }

  override var root: Node {
    let count = job.output.lineCount
    let inputs = Inputs(
      status: job.status, lineCount: count, droppedCount: job.output.droppedCount,
      last: job.output.line(at: max(count - 1, 0)), line: wishes.current.line)
    if exchange(&shown, with: inputs) != inputs { tree.update(view(inputs)) }
    return tree.root
  }

  override var keys: [Key] { job.isRunning ? [Key(.character("x"))] : [] }
  override var hints: [KeyHint] { (job.isRunning ? [KeyHint("x", "cancel the job")] : []) + super.hints }

  override func press(_ key: Key, at path: FocusPath) { job.cancel() }

  override func receive(_ event: Node.Event) throws(FacetError) {
    _ = root
    try tree.dispatch(event)
    if wishes.withLock({ exchange(&$0.wantsCancel, with: false) }) { job.cancel() }
    if wishes.current.wantsClose { close() }
  }

  private func view(_ inputs: Inputs) -> some View {
    let (wishes, output, count, dropped) = (wishes, job.output, inputs.lineCount, inputs.droppedCount)
    let selection = Binding<Int?>(count == 0 ? nil : inputs.line.map { max($0 - dropped, 0) } ?? count - 1) {
      index in
      wishes.withLock { $0.line = index.flatMap { $0 < count - 1 ? $0 + dropped : nil } }
    }
    let secrets = viewer?.workspace.secrets ?? SecretMask()
    let color: Color = job.isRunning ? .accent : job.status == .succeeded ? .success : .error
    return VStack(spacing: 1) {
      Text(secrets.masking(job.summary)).color(color).lineLimit(2).id("status")
      if dropped > 0 {
        Text("The first \(dropped) lines are gone, as a job keeps \(JobOutput.byteLimit >> 20) MiB.").color(
          .muted)
      }
      List(count: count, selection: selection) { Text(ansi: secrets.masking(output.line(at: $0))) }
        .autofocus().id("output")
      HStack(spacing: 2) {
        Button("Close") { wishes.withLock { $0.wantsClose = true } }.id("close")
        if job.isRunning {
          Button("Cancel the job") { wishes.withLock { $0.wantsCancel = true } }.id("cancel")
        }
      }
    }
  }
}
