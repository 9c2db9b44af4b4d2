import Testing

struct RuleTests {
  private let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @Test func holdsComparesPathsCountsAndLiterals() async throws {
    let flow = """
      steps:
        - holds: count(todo.items) == 0
        - holds: todo.selection == null
        - type: "Milk\\n"
        - holds: todo.items[0].title == "Milk"
        - holds: todo.items[0].id <= todo.lastID
        - holds: todo.items[0].completed != true
        - holds: count(todo.items[0].title) > 4
      """
    let report = try await sandbox.outcome(of: flow, feature: "todo")
    #expect(
      report?.hasPrefix("a.flow.yaml:8:5: error: 'count(todo.items[0].title) > 4' does not hold") == true)
    #expect(report?.contains("\n  count(todo.items[0].title) = 4\n") == true)
  }

  @Test func aRuleIsCheckedAtTheStartAndAfterEveryStep() async throws {
    #expect(try await sandbox.outcome(of: "always: [holds: counter.count < 2]") == nil)
    #expect(
      try await sandbox.headlines(of: "always: [holds: counter.count > 0]")
        == ["1:1: before the first step, 'counter.count > 0' does not hold"])
    let flow = "always: [holds: counter.count < 2]\nsteps:\n  - press: +\n  - press: +\n  - press: '-'"
    #expect(try await sandbox.headlines(of: flow) == ["4:5: 'counter.count < 2' does not hold"])
  }

  @Test(arguments: ["{see: 'Count: 2'}", "{holds: counter.count > 1}", "counter.count == 2"])
  func aRuleWithAConditionWaitsForIt(condition: String) async throws {
    let flow = "always: [{when: \(condition), not_see: Count}]\nsteps:\n  - press: +\n  - press: +"
    #expect(try await sandbox.headlines(of: flow) == ["4:5: the screen shows 'Count', and should not"])
  }

  @Test(arguments: [
    ("steps: [holds: counter.count = 3]", "expected one of ==, !=, <, <=, > and >=, found '= 3'"),
    ("steps: [holds: counter.count < many]", "expected a path such as counter.count"),
    ("steps: [holds: 1 < 2]", "this checks nothing"),
    ("steps: [holds: conter.count < 3]", "unknown feature 'conter'; did you mean 'counter'?"),
    ("steps: [holds: counter.cuont != 3]", "there is no field 'cuont'; did you mean 'count'?"),
    ("steps: [holds: counter.count != '3']", "'!=' cannot compare the number 0 with the string '3'"),
    ("steps: [holds: count(counter.count) == 0]", "counter.count is the number 0, which cannot be counted"),
    ("always: [{when: counter.cuont == 1, see: x}]", "there is no field 'cuont'"),
    ("always: [press: a]", "unknown check 'press'"),
    ("always: [when: {see: x}]", "needs one of see, not_see"),
    ("always: []", "the file needs 'steps'"),
    ("screen: false\nalways: [see: x]", "needs a screen"),
    ("strict: true\ntimeout: 0", "'timeout' must be more than 0"),
  ])
  func aMistakeIsExplained(flow: String, message: String) async throws {
    let report = try await sandbox.outcome(of: flow)
    #expect(report?.contains(message) == true, "\(report ?? "it passed")")
  }
}
