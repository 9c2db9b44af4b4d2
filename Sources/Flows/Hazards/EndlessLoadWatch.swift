/// Finds a sign of loading that came with a request, and still shows when there is nothing left to wait for.
///
/// A sign is a spinner, a text such as `Loading…`, or a flag or a case of the view state such as `isSaving`.
struct EndlessLoadWatch {
  private struct Sign: Hashable {
    let feature: String
    /// A node's id, or `nil` for a part of the state.
    let node: String?
    let description: String
  }

  /// What a sign was last given reason to wait for.
  private struct Wait {
    /// The places of the requests that were made then.
    var requests: Range<Int>
    var idleSince: Duration?
  }

  /// A retry may well wait for a minute or two.
  private static let patience = Duration.seconds(300)
  private static let activities: Set<Substring> = [
    "busy", "deleting", "downloading", "fetching", "loading", "paying", "refreshing", "reloading", "saving",
    "sending", "submitting", "syncing", "uploading",
  ]

  private(set) var timeLeft: Duration?
  private var shown: Set<Sign> = []
  /// The signs that have been seen to come with a request. Others may be mere decoration.
  private var earned: Set<Sign> = []
  /// Flags that have been set from the start, as that of a page which has yet to be opened may be.
  private var initial: [String: Set<Sign>] = [:]
  private var waits: [Sign: Wait] = [:]
  private var requestCount = 0
  private var wasWaiting = false
  private var lastRest = Duration.zero

  mutating func verify(_ driver: FlowDriver) throws {
    let page = driver.viewer.shownPage?.features ?? []
    let panes = driver.viewer.features.filter {
      !$0.manifest.capabilities.isEmpty && page.contains($0.id) && $0.isStarted && !$0.isProcessPlugin
    }
    timeLeft = nil
    guard !panes.isEmpty, driver.exit == nil else { return waits.removeAll() }
    let (now, requests, pending) = (driver.now, driver.world.requests, driver.pendingRequests.map(\.request))
    let new = exchange(&requestCount, with: requests.count)..<requests.count
    let askers = Set(requests[new].map(\.feature))
    let hasTimePassed = exchange(&lastRest, with: now) != now
    // After a pause in typing, the sign comes before its request.
    let mayComeFirst = hasTimePassed && !wasWaiting
    var signs: Set<Sign> = []
    for pane in panes {
      Self.addSigns(in: pane.root, of: pane.id, to: &signs)
      let hasAsked = askers.contains(pane.id)
      if hasAsked || initial[pane.id]?.isEmpty != true || earned.contains(where: { $0.node == nil }) {
        let flags = Self.flags(of: pane)
        initial[pane.id] = (initial[pane.id] ?? flags).intersection(flags)
        signs.formUnion(flags.subtracting(initial[pane.id] ?? []))
      }
    }
    earned.formUnion(signs.filter { askers.contains($0.feature) && (mayComeFirst || !shown.contains($0)) })
    (shown, wasWaiting) = (signs, !pending.isEmpty)
    var overdue: [Sign] = []
    waits = signs.intersection(earned).reduce(into: [:]) { next, sign in
      var wait = waits[sign] ?? Wait(requests: new)
      let polls = Self.polls(beside: wait.requests, in: driver.world)
      if requests[new].contains(where: {
        $0.feature == sign.feature && !(hasTimePassed && polls.contains($0.address))
      }) {
        wait = Wait(requests: new)
      }
      // One feature may wait for another's answer, but not for a stream that never ends.
      let awaited = pending.filter { $0.feature == sign.feature || !($0.kind is any StreamRequest.Type) }
      // A question may be what it waits for.
      let isIdle = !driver.viewer.focusPath.isInDialog && awaited.allSatisfy { polls.contains($0.address) }
      wait.idleSince = isIdle ? wait.idleSince ?? now : nil
      next[sign] = wait
      if let since = wait.idleSince, awaited.isEmpty,
        driver.timeToNextDeadline == nil || now - since >= Self.patience
      {
        overdue.append(sign)
      }
    }
    timeLeft = waits.values.compactMap(\.idleSince).min().map { max($0 + Self.patience - now, .zero) }
    guard let sign = overdue.min(by: { ($0.feature, $0.description) < ($1.feature, $1.description) }) else {
      return
    }
    throw Hazard.endlessLoad.failure(
      "\(sign.feature.quoted) is still loading, though no request is in flight", details: [sign.description])
  }

  /// The addresses of the requests that would be made anyway, and so do not keep a sign from being endless.
  ///
  /// There are none if all of `places` succeeded, as a poll may then be what says that the work is done.
  private static func polls(beside places: Range<Int>, in world: StubbedWorld) -> Set<String> {
    let (requests, failed) = (world.requests, places.filter(world.wasUnsuccessful))
    guard !failed.isEmpty else { return [] }
    return Set(requests[..<places.upperBound].map(\.address)).subtracting(failed.map { requests[$0].address })
  }

  /// Rows hold data, which may say anything.
  private static func addSigns(in node: Node, of feature: String, to signs: inout Set<Sign>) {
    if node.kind == .spinner {
      let label = node.props["label"]?.string.map { " \($0.quoted)" } ?? ""
      signs.insert(Sign(feature: feature, node: node.id, description: "it shows the spinner\(label)"))
    } else if node.kind == .text, let text = node.props["text"]?.string,
      text.hasSuffix("…") || text.hasSuffix("..."),
      case let word = text.prefix(while: \.isLetter).lowercased(),
      activities.contains(word[...]) || word == "searching"
    {
      signs.insert(Sign(feature: feature, node: node.id, description: "it shows \(text.quoted)"))
    }
    guard node.props["count"] == nil else { return }
    for child in node.children { addSigns(in: child, of: feature, to: &signs) }
  }

  private static func flags(of pane: Pane) -> Set<Sign> {
    var signs: Set<Sign> = []
    func visit(_ value: Value, at path: @autoclosure () -> String) {
      for (index, element) in (value.array ?? []).prefix(8).enumerated() {
        visit(element, at: "\(path())[\(index)]")
      }
      for (key, member) in (value.object ?? [:]).prefix(64) {
        if member == true || member == [:], isActivity(key) {
          let description = member == true ? "\(path()).\(key) is true" : "\(path()) is \(key)"
          signs.insert(Sign(feature: pane.id, node: nil, description: description))
        }
        visit(member, at: "\(path()).\(key)")
      }
    }
    visit((try? pane.state) ?? .null, at: pane.id)
    return signs
  }

  /// `loading`, `isLoading` or `isLoadingMore`.
  private static func isActivity(_ name: String) -> Bool {
    let words = name.inWords.split(separator: " ")
    return activities.contains(words.count == 1 ? words[0] : words.first == "is" ? words[1] : "")
  }
}

extension MadeRequest {
  /// What it has in common with its retries, and with itself at the next poll.
  fileprivate var address: String {
    let place = subject.map { ($0.value.string ?? $0.value.json).prefix { $0 != "?" } } ?? ""
    return "\(feature) \(capability) \(operation) \(arguments["method"]?.string ?? "") \(place)"
  }
}
