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
      // The user and system times are the 12th and 13th.
      guard let fields = Self.statusFields(of: id) else { return nil }
      let ticks = fields.dropFirst(11).prefix(2).compactMap { Int($0) }.reduce(0, +)
      if fields.first == "R" || fields.first == "D", ticks < Self.startingTicks { return nil }
      members.append(id)
    }
    return members
  }

  /// The groups in the leader's session that have a process which is not a zombie, or `nil` without `/proc`.
  ///
  /// A program such as `timeout` makes a group of its own, and in a container nobody may reap an orphan.
  func livingGroupsInSession() -> [pid_t]? {
    guard FileSystem.exists("/proc/self/stat"), let ids = try? FileSystem.entries(of: "/proc") else {
      return nil
    }
    return ids.filter { pid_t($0).map(getsid) == leader }.compactMap { id in
      // The group is the 3rd field. The 18th counts threads, which may outlive the first and hold its descriptors.
      guard let fields = Self.statusFields(of: id), fields.count > 17, fields[0] != "Z" || fields[17] != "1"
      else { return nil }
      return pid_t(fields[2]).flatMap { $0 > 1 ? $0 : nil }
    }
  }

  /// What `/proc` says of a process after its name, starting with its state.
  private static func statusFields(of id: String) -> [Substring]? {
    guard let status = try? FileSystem.read("/proc/\(id)/stat", limit: 1 << 12),
      let nameEnd = status.lastIndex(of: UInt8(ascii: ")"))
    else { return nil }
    return String(decoding: status[(nameEnd + 1)...], as: UTF8.self).split(separator: " ")
  }
}
