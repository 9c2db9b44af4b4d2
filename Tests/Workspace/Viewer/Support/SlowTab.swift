import FacetProtocol
import FacetTestSupport
import FacetWireSupport

/// A browser tab at the far end of a link that delivers each message only when it is told to.
final class SlowTab {
  /// A request on its way, with the pod that its person meant it to act on, if it is an action's key.
  typealias Parcel = (request: Value, meant: String?)

  private(set) var outgoing: ArraySlice<Parcel> = []
  /// Whether Facet has said why something was not done.
  private(set) var wasTold = false

  private let client: TestClient
  private var incoming: ArraySlice<Value> = []
  private var shown: Value
  private var pods: Value

  init(on board: Board) async throws {
    client = TestClient(on: board.host, as: .tab(of: .owner))
    shown = try await client.call("show")
    pods = try await client.call("subscribe", ["feature": "pods"])
    try board.runUnseen(for: .milliseconds(200))
    try receive(count: .max)
  }

  var table: Node? { (try? pods["view"]?.decoded(as: Node.self))?.first { $0.kind == .table } }

  func send(_ method: String, _ params: Value, meaning pod: String? = nil) {
    outgoing.append((TestClient.request(1, method, params), pod))
  }

  func press(_ key: Value, meaning pod: String? = nil) {
    let focus: Value = ["feature": "pods", "node": table.map { .string($0.id) } ?? .null]
    send("key", ["key": key, "moment": shown["moment"] ?? 0, "focus": focus], meaning: pod)
  }

  /// Lets the oldest request arrive.
  func deliver() -> Parcel? {
    let parcel = outgoing.popFirst()
    parcel.map { client.write($0.request.json) }
    return parcel
  }

  /// Lets some of Facet's messages arrive.
  func receive(count: Int) throws {
    incoming += try client.takeAll()
    for message in incoming.prefix(count) {
      let patch = message["params"]?["patch"]?.array ?? []
      if message["method"] == "shown" { shown = try shown.applying(patch: patch) }
      if message["method"] == "changed" { pods = try pods.applying(patch: patch) }
      wasTold =
        wasTold || message["error"] != nil || shown["notices"]?.json.contains("nothing was done") == true
    }
    incoming = incoming.dropFirst(count)
  }
}

extension Node {
  /// The names in a table's rows.
  var podNames: [String] {
    children.map { $0.value.json.firstMatch(of: /pod\d+x/).map { String($0.0) } ?? "" }
  }
  var selectedPod: String? { props["selection"]?.int.flatMap { podNames.dropFirst($0).first } }
}
