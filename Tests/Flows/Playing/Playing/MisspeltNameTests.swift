import FacetCounter
import FacetTestSupport
import FacetTodo
import FacetUI
import Testing

@testable import FacetFlows

/// Each flow is run with a name as it is meant, when it passes, and with a slip in that name.
struct MisspeltNameTests {
  private static let start = """
    plugins: [{id: files}]
    config: {features: {counter: {persist: true}, todo: , files: , shop: }}

    """
  private static let render =
    "plugin: {feature: files, answers: initialize, state: {total: 1}, view: {id: b, kind: button}}"
  private static let lookUp = "{capability: stock, operation: lookUp, result: {inStock: 2}}"

  private func outcome(_ flow: String) async throws -> String? {
    var sandbox = try Sandbox()
    sandbox.runner = FlowRunner(plugins: [.counter, .todo, try Shop.plugin])
    return try await sandbox.outcome(of: Self.start + flow, feature: nil)
  }

  @Test(arguments: [
    ("always: [{when: {state: {counter: {@: 1}}}, see: zzz}]", "count", "cuont"),
    ("always: [{when: counter.count > 5, holds: counter.@ < 9}]", "count", "total"),
    ("always: [{when: 'todo.items[0].@ == true', see: zzz}]", "completed", "done"),
    ("steps: [state: {todo: {@: null}}]", "selection", "chosen"),
    ("steps: [holds: todo.filter != '@']", "active", "actve"),
    ("always: [{when: {state: {todo: {filter: @}}}, see: zzz}]", "active", "open"),
    ("steps: [\(render), holds: files.@ != 3]", "total", "sum"),
    ("steps: [\(render), holds: files.@ == null]", "problem", "totl"),
    ("steps: [\(render)]\nalways: [{when: {state: {files: {@: 2}}}, see: zzz}]", "total", "totl"),
    ("steps: [\(render), event: {feature: files, target: b, type: @}, exited: false]", "press", "pres"),
    ("steps: [plugin: {feature: files, view: {kind: @}}, exited: false]", "spacer", "spaser"),
    ("steps: [holds: shop.prices.@ != 3]", "tea", "tae"),
    ("steps: [holds: shop.prices.@ == null]", "cake", "tae"),
    ("steps: [holds: 'shop.shelf.below[0].below[0].@ != 3']", "height", "size"),
    ("steps: [requested: {capability: process, match: {@: x}, times: 0}]", "command", "comand"),
    ("steps: [requested: {capability: process, match: {@: x}, times: 0}]", "stdin", "input"),
    ("steps: [requested: {capability: files, operation: read, match: {@: x}, times: 0}]", "path", "data"),
    ("steps: [requested: {http: '*', method: @, times: 0}]", "PURGE", "DELTE"),
    ("stubs: [{capability: storage, match: {@: a}, error: full}]\nstrict: true", "key", "kye"),
    ("stubs: [{http: '*', error: {code: @}}]\nstrict: true", "timedOut", "timeout"),
    ("stubs: [{capability: files, items: [{event: @}]}]\nstrict: true", "truncated", "truncate"),
    ("saved: {counter: {state: {@: 3}}}\nstrict: true", "count", "cuont"),
    ("steps: [open: {id: c, plugin: counter, state: {@: 3}}, exited: false]", "count", "cuont"),
    (
      "steps: [send: {feature: shop, action: stack, args: {shelf: {height: 1, @: []}}}]\nstrict: true",
      "below", "belwo"
    ),
  ])
  func aSlipNeverPasses(flow: String, meant: String, slip: String) async throws {
    #expect(try await outcome(flow.replacing("@", with: meant)) == nil)
    let report = try await outcome(flow.replacing("@", with: slip))
    #expect(
      report?.split(separator: "\n").contains { $0.contains("'\(slip)'") && !$0.contains("|") } == true,
      "\(report ?? "it passed")")
  }

  @Test(arguments: [
    ("stubs: [\(lookUp)]", "operation: @", "setUp", "lookup"),
    ("stubs: [\(lookUp)]", "match: {@: x}", "article", "artcle"),
    ("stubs: [\(lookUp)]", "operation: lookUp, match: {@: x}", "store", "branch"),
    ("stubs: [{capability: stock, result: {@: 2}}]", "match: {article: x}", "inStock", "instock"),
  ])
  func norDoesOneInAPluginsOwnRequest(stubs: String, pattern: String, meant: String, slip: String)
    async throws
  {
    let flow =
      "\(stubs)\nsteps: [send: {feature: shop, action: ask}, requested: {capability: stock, \(pattern), times: 0}]"
    #expect(try await outcome(flow.replacing("@", with: meant)) == nil)
    let report = try await outcome(flow.replacing("@", with: slip))
    #expect(report?.split(separator: "\n").first?.contains("'\(slip)'") == true, "\(report ?? "it passed")")
  }

  @Test func aFieldThatComesLaterOrHasGoneIsNoSlip() async throws {
    let flow = """
      always: [holds: files.totals != 7]
      steps:
        - \(Self.render)
        - plugin: {feature: files, state: {totals: 2}}
        - plugin: {feature: files, state: {totals: 2, extra: 1}}
        - holds: files.total == null
      """
    #expect(try await outcome(flow) == nil)
  }

  @Test(arguments: [["test"], ["explore", "--steps", "20", "--jobs", "1"]])
  func aMisspeltColumnIsReportedAtItsRule(command: [String]) async throws {
    let folder = try TemporaryFolder()
    try folder.write(
      "a.flow.yaml",
      """
      config: {features: {pods: {plugin: command, settings: {run: x, show: table, key: NAME}}}}
      stubs: [{capability: process, result: {stdout: "NAME STATUS\\nweb Running\\n"}}]
      always: [{when: pods.row.STATSU == 'Failed', see: Restart}]
      """)
    let run = try await folder.runFacet(command + ["a.flow.yaml"])
    #expect(run.status == 1, "\(run.text)\(run.errorText)")
    #expect(
      run.text.contains("pods.row.STATSU: there was no field 'STATSU' at any step; did you mean 'STATUS'?"))
    #expect(command != ["test"] || run.text.contains("a.flow.yaml:3:17: error:"))
  }
}

private struct Shop: Feature {
  struct Shelf: Codable, Equatable {
    var height = 1
    var below: [Shelf]?
  }

  struct State: Codable, Equatable {
    var prices = ["tea": 2]
    var shelf = Shelf(below: [Shelf()])
  }

  enum Action: Codable {
    case ask
    case stack(shelf: Shelf)
  }

  struct LookUp: Request {
    struct Response: Codable { var inStock: Int? }

    static let capability = "stock"
    static let operation = "lookUp"
    var article = "tea"
    var store: String?
  }

  static var plugin: Plugin {
    get throws {
      try Plugin(
        Shop(), manifest: "{id: shop, feature: Shop, capabilities: [stock], actions: {ask: , stack: }}")
    }
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    guard case .ask = action else { return .none }
    return .run { context in _ = try? await context.request(LookUp()) }
  }

  func view(_ state: State, send: Send<Action>) -> some View { Text("Shop") }
}
