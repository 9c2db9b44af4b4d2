import FacetKernel
import FacetScreen
import FacetWireSupport
import FacetWorkspace
import Testing

@testable import FacetProtocol

struct PermissionTests {
  /// All that has `vault` in it is for the group `ops` alone.
  private static let config = """
    features:
      space: {plugin: choice, settings: {options: [staging, prod]}}
      query: {plugin: choice, settings: {default: x}}
      pods:
        plugin: command
        settings: {run: [pods, "${space.value}", "${query.value}"], show: table, key: NAME}
        actions:
          open: {key: enter, go: Pod}
          touch: {key: T, run: [touch, "${self.row.NAME}"]}
          vault-wipe: {key: W, run: [restart, vault], allow: ops}
          vault-read: {key: V, run: [touch, "${vault.output}"]}
          vault-send: {key: X, send: {feature: pods, action: vault-wipe}}
          vault-poke: {key: P, send: {feature: vault, action: refresh}}
          vault-go: {key: G, go: Vault page}
          vault-drill: {go: Vault record, allow: ops}
      detail: {plugin: command, settings: {run: [describe, "${pods.row.NAME}", "${pods.filter}"]}}
      counter: {}
      vault: {plugin: command, allow: [ops], settings: {run: [describe, vault]}}
      vault-echo: {plugin: command, settings: {run: [describe, "${vault.output}"]}}
      vault-title: {plugin: counter, title: "${vault.output}"}
      vault-paged: {plugin: command, settings: {run: [describe, vault]}}
      vault-record: {plugin: command, settings: {run: [describe, vault]}}
      vault-unplaced: {plugin: counter}
    pages:
      - {title: Pods, bar: [space, query], layout: {row: [pods, counter, vault, vault-echo, vault-title]}}
      - {title: Pod, hidden: true, layout: detail}
      - {title: Vault record, hidden: true, layout: vault-record}
      - {title: Vault page, allow: ops, layout: {row: [vault-paged, space]}}
    """
  private static let ops = Person(name: "o", groups: ["ops"], access: .control)
  private let board: Board
  private let owner: ViewerScreen

  init() throws {
    board = try Board(Self.config)
    owner = try board.join()
  }

  /// The least access that may call a method, with a call that such a person may make. A new method does not compile
  /// until it is here.
  private static func rule(for method: Method) -> (least: Person.Access?, params: Value) {
    switch method {
    case .ping, .show, .notice: (.watch, [:])
    case .subscribe, .unsubscribe, .focus: (.watch, ["feature": "pods"])
    case .event:
      (.watch, ["feature": "pods", "type": "window", "target": "output", "value": ["start": 0, "count": 9]])
    case .key: (.watch, ["key": "?"])
    case .page: (.watch, ["page": 0])
    case .command: (.watch, ["name": "help"])
    case .send: (.browse, ["feature": "pods", "action": "filter", "args": ["text": "a"]])
    case .action: (.browse, ["feature": "pods", "action": "open"])
    case .get, .snapshot, .describe, .samples, .close: (nil, ["feature": "pods"])
    case .initialize, .trace: (nil, [:])
    case .open: (nil, ["plugin": "counter"])
    case .item: (nil, ["id": 1])
    }
  }

  private func tab(_ access: Person.Access) async throws -> TestClient {
    let client = TestClient(on: board.host, as: .tab(of: Person(name: access.name, access: access)))
    client.request("show")
    for id in ["space", "query", "pods", "counter"] { client.request("subscribe", ["feature": .string(id)]) }
    try board.wait(.milliseconds(300))
    return client
  }

  @Test(arguments: Person.Access.all)
  func eachLevelMayCallExactlyItsMethods(access: Person.Access) async throws {
    for method in Method.allCases {
      let (client, (least, params)) = (try await tab(access), Self.rule(for: method))
      let isAllowed =
        least.map { Person.Access.all.drop { [least = $0] in $0 != least }.contains(access) } ?? false
      let id = client.request(method.rawValue, params)
      try board.wait(.milliseconds(300))
      let answer = try await client.next { $0["id"] == id }
      #expect(answer["error"]?["data"]?["code"] == (isAllowed ? nil : "denied"), "\(method)")
    }
  }

  @Test(arguments: Person.Access.all)
  func noMethodReachesWhatIsNotAllowedOrTellsOfIt(access: Person.Access) async throws {
    let client = try await tab(access)
    let features = ["vault", "vault-echo", "vault-title", "vault-paged", "vault-record", "vault-unplaced"]
    var attempts: [Value.Object] = features.map { ["feature": .string($0), "action": "refresh"] }
    attempts += ["wipe", "read", "send", "poke", "go"].map {
      ["feature": "pods", "action": .string("vault-\($0)")]
    }
    attempts += ["W", "V", "X", "P", "G", "alt+j", "alt+2", "?", "esc", "ctrl+p", "esc"].map {
      ["key": .string($0)]
    }
    attempts += [
      ["page": 2], ["page": "Vault page"], ["address": "/Vault%20page"], ["address": "/Pods/Vault%20record"],
      ["name": "jobs"],
      ["open": true, "id": -1],
    ]
    try board.press("W", on: owner)
    board.cluster.state.withLock { $0.commands = [] }
    for method in Method.allCases {
      for attempt in attempts {
        var params = Self.rule(for: method).params.object ?? [:]
        for (name, value) in attempt where method != .send || name != "key" { params[name] = value }
        if attempt["action"] != nil { params["args"] = nil }
        let id = client.request(method.rawValue, .object(params))
        try board.wait(.zero)
        // A refusal may repeat the name that it was asked for, and nothing else.
        let asked =
          (attempt["action"]?.string ?? "").hasPrefix("vault") ? attempt["action"] : attempt["feature"]
        for message in try client.takeAll() {
          let text =
            message["id"] == id ? message.json.replacing("'\(asked?.string ?? "")'", with: "") : message.json
          #expect(!text.contains("vault") && !text.contains(#""Vault page""#), "\(method) \(attempt)")
        }
      }
    }
    try board.wait(.seconds(31))
    #expect(try !client.takeAll().contains { $0.json.contains("vault") })
    #expect(board.cluster.runs(of: "restart") == [] && board.cluster.runs(of: "touch") == [])
  }

  @Test func oneWhoIsAllowedSeesAndRunsItAndOthersWhoAreHearWhoDid() throws {
    let ops = try board.join(as: Self.ops)
    #expect(ops.text.contains("about vault") && ops.viewer.pages.count == 4)
    try board.press("X", on: ops)
    #expect(board.cluster.runs(of: "restart") == ["vault"])
    #expect(owner.viewer.noticeTexts == ["Command: vault-wipe · by o"])
  }

  @Test func aPluginsOwnActionCanBeGuarded() throws {
    let board = try Board("features: {counter: {actions: {increment: {allow: ops, confirm: Sure?}}}}")
    let (ops, other) = (try board.join(as: Self.ops), try board.join(as: Person(name: "p", access: .control)))
    try board.press("+ y", on: other)
    #expect(throws: FacetError.self) {
      try other.viewer.feature("counter").send("increment", arguments: ["confirmed": true])
    }
    try board.press("+ n + y", on: ops)
    #expect(try other.viewer.feature("counter").state["count"] == 1)
  }

  @Test func aJobOnRowsThatAreOnePersonsIsNotShownToOthers() throws {
    let board = try Board(
      """
      features:
        pods:
          plugin: command
          settings: {run: [pods, "${viewer.name}"], show: table}
          actions: {restart: {key: R, run: [restart, "${self.row.NAME}"]}}
      """)
    let (ops, other) = (try board.join(as: Self.ops), try board.join(as: Person(name: "p", access: .control)))
    try board.press("R", on: ops)
    #expect(ops.viewer.notices.count == 1 && other.viewer.notices.isEmpty)
    try board.wait(.seconds(30))
    #expect(ops.viewer.noticeTexts == ["restarted api"] && other.viewer.notices.isEmpty)
    #expect(Set(board.cluster.runs(of: "pods")) == ["owner", "o", "p"])
  }

  @Test func browsingMovesFiltersPicksAndDrillsDown() throws {
    let screen = try board.join(as: Person(name: "b", access: .browse))
    try screen.viewer.feature("space").send("select", arguments: ["value": "prod"])
    try board.wait(.milliseconds(200))
    try board.press("/ o enter s down enter", on: screen)
    #expect(board.cluster.runs(of: "pods").last == "prod x")
    // The filter is typed text, so the setting that refers to it gets none.
    #expect(board.cluster.runs(of: "describe").last == "prom ")
  }

  @Test func browsingDoesNothingElse() async throws {
    let client = try await tab(.browse)
    board.cluster.state.withLock { $0.commands = [] }
    let attempts: [(String, Value)] = [
      ("send", ["feature": "pods", "action": "touch"]), ("send", ["feature": "pods", "action": "refresh"]),
      ("send", ["feature": "pods", "action": "exportRows", "args": ["format": "csv"]]),
      ("send", ["feature": "counter", "action": "increment"]),
      ("send", ["feature": "query", "action": "select", "args": ["value": "typed"]]),
      ("send", ["feature": "space", "action": "select", "args": ["value": "typed"]]),
      ("event", ["feature": "query", "type": "submit", "target": "value", "value": "typed"]),
      ("event", ["feature": "counter", "type": "press", "target": "increment"]),
    ]
    for (method, params) in attempts {
      let id = client.request(method, params)
      #expect(try await client.next { $0["id"] == id }["error"]?["data"]?["code"] == "denied", "\(params)")
    }
    for key: Value in ["T", "r"] { client.request("key", ["key": key]) }
    try board.wait(.seconds(1))
    #expect(
      try board.cluster.state.current.commands == [] && owner.viewer.feature("counter").state["count"] == 0)
  }

  @Test func aReloadThatTakesAwayAnAllowanceTakesEffectAtOnce() throws {
    let screen = try board.join(as: Self.ops)
    try board.press("W alt+j", on: screen)
    try board.host.workspace?.reload(.loaded(Board.factory(Self.config.replacing("ops", with: "dba"))))
    board.host.workspace?.reload(.failed("line 3: vault"))
    try board.press("W", on: screen)
    #expect(!screen.text.contains("vault"))
    #expect(screen.viewer.pages.count == 2 && board.cluster.runs(of: "restart").count == 1)
  }

  @Test func eachPersonHasTheirOwnSavedStateAndResumesOnlyTheirOwnTabs() throws {
    var first: ViewerScreen? = try board.join(as: Self.ops)
    first?.viewer.resume(as: "key")
    try first?.viewer.feature("space").send("select", arguments: ["value": "prod"])
    first = nil
    let (again, other) = (
      try board.join(as: Self.ops), try board.join(as: Person(name: "p", access: .control))
    )
    other.viewer.resume(as: "key")
    let values = try [again, other, board.join()].map { try $0.viewer.feature("space").state["value"] }
    #expect(values == ["prod", "staging", "staging"])
  }
}
