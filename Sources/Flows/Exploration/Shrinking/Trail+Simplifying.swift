import FacetScreen

// Each of these gives trails that are simpler than this one, the boldest first. None touches the start's step.
extension Trail {
  func removingRuns(of length: Int, stride step: Int = 1) -> [Trail] {
    stride(from: 1, to: count, by: step).map { start in Array(self[..<start] + dropFirst(start + length)) }
  }

  /// For steps that undo one another, as two that go to a page and back.
  var removingPairs: [Trail] {
    guard count <= 24 else { return removingRuns(of: 2) }
    return indices.dropFirst().flatMap { first in
      indices.dropFirst(first + 1).map { second in
        indices.filter { $0 != first && $0 != second }.map { self[$0] }
      }
    }
  }

  /// One tap or key in place of two or three steps, such as a pair that only moves the focus.
  var takingShortcuts: [Trail] {
    guard (3...24).contains(count) else { return [] }
    return indices.dropFirst().dropLast().flatMap { start in
      (0..<32).map { number -> Trail in
        let replaced = self[start...].prefix(number < 16 ? 2 : 3)
        let move = Move(step: .placeholder(number % 16), answers: replaced.flatMap(\.answers))
        return self[..<start] + [move] + self[replaced.endIndex...]
      }
    }
  }

  /// A tap on a label in place of a key, a click or a tap by position, which does not say what it acts on.
  var namingControls: [Trail] {
    guard count <= 24 else { return [] }
    return variants { move in
      move.step.dependsOnPlace
        ? (0..<12).map { Move(step: .labelPlaceholder($0), answers: move.answers) } : []
    }
  }

  /// For a restart that only gave the first requests a second chance to go wrong.
  var startingAtRestarts: [Trail] {
    indices.filter { self[$0].step == "restart" }.map { index in
      [Move(step: .null, answers: self[index].answers)] + self[(index + 1)...]
    }
  }

  /// As deleting a step from the file would, where answers go to requests by turn.
  var removingStepsButNotAnswers: [Trail] {
    let start = Move(step: .null, answers: flatMap(\.answers))
    return start.answers.isEmpty
      ? [] : ([start] + dropFirst().map { Move(step: $0.step) }).removingRuns(of: 1)
  }

  var removingFaults: [Trail] { changingAnswers { $0.fault == Fault() ? [] : [$0.with(Fault())] } }

  /// With an ordinary answer in place of one that was made up by chance, or that is a later one of its stub's.
  var takingOrdinaryAnswers: [Trail] {
    changingAnswers { [ScriptedAnswer(source: $0.source, site: $0.site, fault: $0.fault)] }
  }

  var simplifyingAnswers: [Trail] {
    changingAnswers { answer in
      // A plausible one would not stay so with its texts and numbers cut down.
      let samples = answer.sample.map { $0.origin == .odd ? $0.fields.simpler : [] } ?? []
      return answer.fault.simpler.map(answer.with)
        + samples.map { fields in
          var simpler = answer
          simpler.sample?.fields = fields
          return simpler
        }
    }
  }

  var joiningNeighbours: [Trail] {
    indices.dropFirst(2).compactMap { index in
      guard let step = self[index - 1].step.joined(with: self[index].step) else { return nil }
      let move = Move(step: step, answers: self[index - 1].answers + self[index].answers)
      return self[..<(index - 1)] + [move] + self[(index + 1)...]
    }
  }

  /// For one thing that was done in two goes, with something else between them.
  var joiningDistantSteps: [Trail] {
    guard count <= 24 else { return [] }
    return indices.dropFirst().flatMap { first in
      indices.dropFirst(first + 2).compactMap { second -> Trail? in
        guard let step = self[first].step.joined(with: self[second].step) else { return nil }
        var trail = self
        trail[second] = Move(step: step, answers: self[first].answers + self[second].answers)
        trail.remove(at: first)
        return trail
      }
    }
  }

  /// For a failure that needs the same text twice, or a tap on what was typed.
  var renamingTexts: [Trail] {
    let texts = compactMap(\.step.enteredText)
      .flatMap { $0.split(separator: "\n") }
    return texts.filter { $0.count > 1 }.map { text in
      map { Move(step: $0.step.replacingText(text, with: "a"), answers: $0.answers) }
    }
  }

  func simplifyingSteps(usualSize: Size) -> [Trail] {
    variants { move in
      move.step.simplerSteps(usualSize: usualSize).map { Move(step: $0, answers: move.answers) }
    }
  }

  private func changingAnswers(_ change: (ScriptedAnswer) -> [ScriptedAnswer]) -> [Trail] {
    variants { move in move.answers.variants(change).map { Move(step: move.step, answers: $0) } }
  }
}

extension Array {
  /// Copies of it in each of which one element is replaced by one of its alternatives.
  func variants(_ alternatives: (Element) -> [Element]) -> [[Element]] {
    indices.flatMap { index in
      alternatives(self[index]).map { alternative in
        var copy = self
        copy[index] = alternative
        return copy
      }
    }
  }
}

extension ScriptedAnswer {
  func with(_ fault: Fault) -> ScriptedAnswer {
    ScriptedAnswer(source: source, site: site, turn: turn, sample: sample, fault: fault)
  }
}

extension Fault {
  fileprivate var simpler: [Fault] {
    let sooner: [Duration?] = delay.map { delay in [nil] + Self.delays.filter { $0 < delay } } ?? []
    var faults = sooner.map { Fault(delay: $0, failure: failure, keptItems: keptItems, omission: omission) }
    if delay != nil, omission != nil { faults.append(Fault(delay: delay)) }
    if delay != nil, keptItems != nil { faults.append(Fault(delay: delay)) }
    // Answers that fail alike are written as one.
    if let failure, failure != Self.plainFailure {
      faults.append(Fault(delay: delay, failure: Self.plainFailure, keptItems: keptItems))
    }
    return faults + (0..<(keptItems ?? 0)).map { Fault(delay: delay, failure: failure, keptItems: $0) }
  }
}
