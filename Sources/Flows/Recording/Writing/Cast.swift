/// Who has taken part in a recording, and whose turn it is.
struct Cast {
  /// A viewer, as the recorder can tell it from the others.
  struct Member {
    static let owner = Member(person: .owner, tabKey: "")

    let person: Person
    let tabKey: String
  }

  private var current = Participant.first
  private var met: [(tabKey: String, participant: Participant)] = []

  /// The `as` step that gives a viewer the turn, unless it has it. All of the owner's are one.
  mutating func turn(to member: Member) -> RecordedStep? {
    let namesakes = met.filter { $0.participant.person.name == member.person.name }
    let known = member.person.isOwner ? .first : namesakes.first { $0.tabKey == member.tabKey }?.participant
    let next =
      known
      ?? Participant(person: namesakes.first?.participant.person ?? member.person, tab: namesakes.count + 1)
    if known == nil { met.append((member.tabKey, next)) }
    guard exchange(&current, with: next) != next else { return nil }
    return .step("as", next.written(isKnown: !namesakes.isEmpty))
  }
}
