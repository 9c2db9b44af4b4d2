import FacetConfig

/// Finds the misspelt names that reading a flow cannot: columns, fields of a process plugin's state, and the parts
/// of a plugin's own requests. Left alone, each would make a check pass, or keep a rule or a stub from applying.
struct NameAudit {
  private var sought: [Mention] = []
  private var found: Set<StatePath> = []
  private var patterns: [RequestPattern]

  init(_ flow: Flow, on medium: Medium) {
    patterns = flow.stubs.map(\.pattern)
    let rules = flow.rules.filter { $0.only ?? medium == medium }
    for case let check? in rules.flatMap({ [$0.condition, $0.check] }) { add(check) }
    for step in flow.steps where step.only ?? medium == medium {
      if case .check(let check) = step.kind { add(check) }
    }
  }

  mutating func add(_ check: Check) {
    if case .requested(let pattern, _) = check { patterns.append(pattern) }
    if case .inFlight(let pattern?, _) = check { patterns.append(pattern) }
    sought += check.mentions.filter { !found.contains($0.path) }
  }

  /// Looks for the names that have yet to turn up. It starts no feature for a named person.
  mutating func look(in workspace: Viewer) {
    let isFirst = workspace.person.isOwner
    for (id, indices) in Dictionary(grouping: sought.indices, by: { sought[$0].path.feature }) {
      let paths = indices.map { sought[$0].path }
      guard let feature = try? workspace.feature(id), feature.isStarted || isFirst,
        let state = try? feature.running.state(holding: paths)
      else { continue }
      for index in indices { sought[index].look(in: state) }
    }
    found.formUnion(sought.filter(\.isFound).map(\.path))
    sought.removeAll(where: \.isFound)
  }

  /// Throws if a check names what its feature's type has no place for, and its state has never had.
  func verifyDeclared(in check: Check) throws(FacetError) {
    for path in check.mentions.map(\.path) {
      guard let reason = sought.first(where: { $0.path == path })?.undeclared else { continue }
      throw FacetError(.notFound, "\(path): \(reason)")
    }
  }

  /// Throws for the first name that the run has shown to be wrong.
  func verify(afterRun isWhole: Bool, requests: [MadeRequest]) throws(StepFailure) {
    for mention in sought {
      guard let mistake = mention.mistake(afterRun: isWhole) else { continue }
      throw StepFailure("\(mention.path): \(mistake)", cause: .check, at: mention.location)
    }
    for pattern in patterns {
      guard let mistake = pattern.mistake(given: requests) else { continue }
      throw StepFailure("\(pattern): \(mistake)", cause: .check, at: pattern.location)
    }
  }
}

extension FeatureRunner {
  /// The view state, in which only what the paths start with need be right.
  func state(holding paths: [StatePath]) throws(FacetError) -> Value {
    let members = paths.compactMap { path -> String? in
      if case .name(let name)? = path.steps.first { name } else { nil }
    }
    return try members.count == paths.count ? state(members: Set(members)) : state
  }
}

extension RequestPattern {
  fileprivate func mistake(given requests: [MadeRequest]) -> String? {
    guard !requests.contains(where: matches) else { return nil }
    let related = requests.filter { $0.capability == capability }
    let alike = related.filter { operation ?? $0.operation == $0.operation }
    let isBuiltIn = BuiltInRequests.capabilities.contains(capability)
    if let operation, alike.isEmpty, !isBuiltIn,
      let meant = operation.intended(among: related.map(\.operation))
    {
      return "unknown operation \(operation.quoted); did you mean \(meant.quoted)?"
    }
    // With no operation, a field may belong to a kind of request that was never made.
    let schema = operation == nil || isBuiltIn ? nil : alike.first.map { Schema(of: $0.kind) }
    for (steps, _) in Value.object(match).leaves {
      var mention = Mention(
        StatePath(feature: capability, steps: steps),
        standings: schema?.follow(steps).standings ?? steps.map { _ in .key }, mayBeAbsent: true, at: location
      )
      for request in alike { mention?.look(in: request.arguments) }
      if let mistake = mention?.mistake(afterRun: true) { return mistake }
    }
    return nil
  }
}
