/// The children that one link has at present.
final class ChildRoster<Content: Model, ID: Hashable> {
  private struct Member {
    let id: ID
    var state: Content.State
    let mount: Mount<Content>
  }

  private let model: Content
  private let link: ChildKey.Link
  private let makeLift: (ID) -> Lift
  private var members: [Member] = []

  init(_ model: Content, link: ChildKey.Link, makeLift: @escaping (ID) -> Lift) {
    self.model = model
    self.link = link
    self.makeLift = makeLift
  }

  func follow(_ entries: [(id: ID, state: Content.State)], under parent: Owner, in scheduler: Scheduler) {
    if members.count == entries.count, zip(members, entries).allSatisfy({ $0.id == $1.id }) {
      for (position, entry) in entries.enumerated() {
        update(&members[position], to: entry.state, in: scheduler)
      }
      return
    }
    var earlier = Dictionary(uniqueKeysWithValues: members.map { ($0.id, $0) })
    var seen: Set<ID> = []
    members = []
    for (id, state) in entries {
      guard seen.insert(id).inserted else {
        scheduler.world.report("two \(link.modelName) children have the id \(id); only the first is run")
        continue
      }
      var member = earlier.removeValue(forKey: id) ?? add(id, state, under: parent, in: scheduler)
      update(&member, to: state, in: scheduler)
      members.append(member)
    }
    for (id, member) in earlier {
      parent.children[ChildKey(link: link, id: AnyID(id))] = nil
      scheduler.remove(member.mount)
    }
  }

  private func add(_ id: ID, _ state: Content.State, under parent: Owner, in scheduler: Scheduler) -> Member {
    let mount = Mount(model, lifts: parent.lifts + [makeLift(id)])
    parent.children[ChildKey(link: link, id: AnyID(id))] = mount
    scheduler.later { mount.begin(with: state, in: scheduler) }
    return Member(id: id, state: state, mount: mount)
  }

  private func update(_ member: inout Member, to state: Content.State, in scheduler: Scheduler) {
    guard member.state != state else { return }
    member.state = state
    scheduler.later { [mount = member.mount] in mount.follow(state, in: scheduler) }
  }
}
