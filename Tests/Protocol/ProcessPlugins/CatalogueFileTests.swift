import FacetSystem
import FacetTestSupport
import FacetUI
import Testing

/// `SDKs/nodes.json` is the catalogue for generators in other languages.
struct CatalogueFileTests {
  private func json(_ entry: NodeCatalogue.Entry) -> String {
    func list(_ names: [String]) -> Value { .array(names.map(Value.string)) }
    let members = entry.members.sorted { $0.key < $1.key }.map { ($0.key, list($0.value)) }
    let value: Value = [
      "props": list(entry.props), "events": list(entry.events.map(\.rawValue)),
      "members": .object(Value.Object(members)),
    ]
    return value.json
  }

  @Test func itIsCurrent() throws {
    let kinds = NodeCatalogue.kinds.sorted { $0.key.rawValue < $1.key.rawValue }.map {
      "    \"\($0.key.rawValue)\": \(json($0.value))"
    }
    let text = """
      {
        "common": \(json(NodeCatalogue.common)),
        "kinds": {
      \(kinds.joined(separator: ",\n"))
        }
      }

      """
    let path = Project.path("SDKs/nodes.json")
    guard try FileSystem.read(path, limit: 1 << 20) != Array(text.utf8) else { return }
    try FileSystem.write(Array(text.utf8), to: path)
    Issue.record("SDKs/nodes.json was out of date, and is now written; run SDKs/Python/generate_ui.py")
  }
}
