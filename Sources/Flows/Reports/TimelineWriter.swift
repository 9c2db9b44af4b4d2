/// Makes of a timeline what the report's page reads, and masks every text that came from the flow or its features.
struct TimelineWriter {
  private let timeline: Timeline

  init(_ timeline: Timeline) { self.timeline = timeline }

  func value(of result: FlowResult) -> Value {
    var moments = timeline.moments
    // The end is worth a place only if something happened there.
    if result.report == nil, moments.last?.isOver == false { moments.removeLast() }
    var steps = moments.map { step($0, hasFailed: result.report != nil && $0.number == moments.last?.number) }
    // What a step that was not played would have typed or looked for may be a secret that nothing has revealed.
    steps += timeline.steps.dropFirst(max(moments.count - 1, 0)).map {
      ["name": .string($0.name), "line": .int($0.line), "status": "unplayed"]
    }
    let failure = result.report.map { report -> Value in
      [
        "place": text("\(report.diagnostic.position)"), "message": text(report.diagnostic.message),
        "details": .array((report.details + report.warnings.map { "warning: " + $0 }).map(text)),
      ]
    }
    return [
      "name": text(result.name), "path": text(result.path), "verdict": .string(result.verdict),
      "notes": .array((result.outcome.notes + (moments.isEmpty ? result.outcome.skips : [])).map(text)),
      "failure": failure ?? .null, "steps": .array(steps),
    ]
  }

  private func step(_ moment: Timeline.Moment, hasFailed: Bool) -> Value {
    let written = timeline.steps.dropFirst(max(moment.number - 1, 0)).first.flatMap {
      moment.number > 0 ? $0 : nil
    }
    let changes = moment.changes.map { change -> Value in
      [
        "path": text(change.path), "before": change.before.map(text) ?? .null,
        "after": change.after.map(text) ?? .null,
      ]
    }
    return [
      "name": .string(written?.name ?? (moment.number == 0 ? "Start" : "End")),
      "value": written.flatMap { moment.step[$0.name] }.map(masked) ?? .null,
      "line": written.map { .int($0.line) } ?? .null,
      "status": hasFailed ? "failed" : moment.skipped == nil ? "passed" : "skipped",
      "isCheck": .bool(StepReader.checkNames.contains(written?.name ?? "")),
      "hasCrashed": .bool(!moment.isOver && written != nil), "reason": moment.skipped.map(text) ?? .null,
      "viewer": text(moment.viewer), "time": .double(moment.time),
      "picture": moment.picture.map(picture) ?? .null,
      "pointer": moment.pointer.map { .array($0.map(Value.double)) } ?? .null,
      "states": masked(moment.states),
      "changes": .array(changes), "requests": .array(moment.requests.map(request)),
      "log": .array(moment.log.map(text)),
    ]
  }

  private func request(_ entry: RequestLog.Entry) -> Value {
    [
      "number": .int(entry.number), "feature": text(entry.feature),
      "title": text(entry.title.shortened(to: 400)),
      "stub": entry.stub.map(Value.int) ?? .null, "start": .double(entry.start),
      "end": entry.end.map(Value.double) ?? .null,
      "arguments": masked(entry.arguments), "answer": entry.answer.map(masked) ?? .null,
      "itemCount": .int(entry.itemCount), "error": entry.error.map(text) ?? .null,
    ]
  }

  private func picture(_ picture: Picture) -> Value {
    switch picture {
    case .cells(let columns, let rows):
      return [
        "columns": .int(columns),
        "rows": .array(rows.map { .array(timeline.redaction.starring($0).map(run)) }),
      ]
    case .screenshot(let shot):
      // A secret that was revealed only later cannot be taken out of the pixels.
      let isSafe = shot.uncovered.allSatisfy { timeline.redaction.ranges(in: Array($0)).isEmpty }
      return ["png": isSafe ? .string(shot.png) : .null, "text": .array(shot.rows.map(text))]
    }
  }

  private func run(_ run: Picture.Run) -> Value {
    var fields: Value.Object = ["text": .string(run.text)]
    (fields["color"], fields["background"]) = (run.color, run.background)
    if run.width > 1 { fields["width"] = .int(run.width) }
    if !run.styles.isEmpty { fields["styles"] = .array(run.styles.map(Value.string)) }
    return .object(fields)
  }

  private func text(_ text: String) -> Value { .string(hiding(text)) }

  private func hiding(_ text: String) -> String {
    timeline.redaction.starring(timeline.mask.masking(text, for: .file))
  }

  private func masked(_ value: Value) -> Value {
    switch value {
    case .string(let string): text(string)
    case .array(let elements): .array(elements.map(masked))
    case .object(let members): .object(Value.Object(members.map { (hiding($0.key), masked($0.value)) }))
    case .int, .uint: value.json.count < 4 || hiding(value.json) == value.json ? value : .string(.secretMask)
    default: value
    }
  }
}
