import FacetValues

extension ProcessGroup {
  /// The longest wait for processes that never rest.
  private static let settlingLimit = Duration.seconds(3)
  /// In hundredths of a second. A process that has had this much of a processor is past starting.
  private static let startingTicks = 20

  /// Blocks while any process that the leader left behind may be on its way out of the group.
  ///
  /// A shell that runs `setsid daemon &` exits before its child has reached `setsid`. That child does not sleep on
  /// the way, so once all that are left are asleep they are there to stay. Without `/proc`, they get a second.
  func waitForLeftoversToSettle() {
    let canLook = FileSystem.exists("/proc/self/stat")
    let deadline = ContinuousClock.now + (canLook ? Self.settlingLimit : .seconds(1))
    var earlier: [String]?
    while kill(-leader, 0) == 0, ContinuousClock.now < deadline {
      // One look could miss a child that is started during it, so two must agree.
      let members = canLook ? settledMembers() : nil
      if members != nil, members == earlier { return }
      earlier = members
      usleep(2_000)
    }
  }

  /// The ids of the group's processes, or `nil` if one of them may still be starting.
  private func settledMembers() -> [String]? {
    var members: [String] = []
    for id in (try? FileSystem.entries(of: "/proc")) ?? [] where pid_t(id).map(getpgid) == leader {
      guard let status = try? FileSystem.read("/proc/\(id)/stat", limit: 1 << 12),
        let nameEnd = status.lastIndex(of: UInt8(ascii: ")"))
      else { return nil }
      // The state is the first field after the name, and the user and system times are the 12th and 13th.
      let fields = String(decoding: status[(nameEnd + 1)...], as: UTF8.self).split(separator: " ")
      let ticks = fields.dropFirst(11).prefix(2).compactMap { Int($0) }.reduce(0, +)
      if fields.first == "R" || fields.first == "D", ticks < Self.startingTicks { return nil }
      members.append(id)
    }
    return members
  }
}
