import FacetWorkspace

@testable import FacetProtocol

// Also compiles: Tests/Support/Value+Patching.swift

/// Takes any value as its state, and shows it as rows.
private struct Shelf: Feature {
  enum Action: Codable { case put(value: Value) }

  var initialState: [Value] { [] }

  func update(_ state: inout [Value], _ action: Action) -> Effect<Action> {
    guard case .put(let value) = action else { return .none }
    state = value.array ?? [value]
    return .reply(value)
  }

  func view(_ state: [Value], send: Send<Action>) -> some View {
    TextField("", text: Binding("") { send(.put(value: .string($0))) }).id("field")
    List(count: state.count) { Text(state[$0].json) }.id("rows")
  }
}

private let factory = {
  let position = SourcePosition(file: "plugin.yaml", line: 1, column: 1)
  var manifest = Manifest(
    id: "s", name: "S", implementation: .feature(typeName: "Shelf"), capabilitiesPosition: position)
  manifest.actions = [Manifest.Action(name: "put", position: position)]
  var configuration = Configuration()
  configuration.instances = [Configuration.Instance(id: "s", manifest: manifest, settings: [:])]
  return WorkspaceFactory(
    configuration: configuration, plugins: [Plugin(manifest: manifest) { (_: Value) in Shelf() }])
}()

/// What the server writes for a script, given in reads of `size` bytes.
private func output(for bytes: [UInt8], size: Int) -> [UInt8] {
  guard let host = try? WorkspaceHost(factory, ownsProcess: false) else { preconditionFailure("no host") }
  let connection = Connection(on: host, as: .owner) { _ in }
  for start in stride(from: 0, to: bytes.count, by: size) {
    connection.receive(Array(bytes[start...].prefix(size)))
    connection.update()
  }
  connection.endInput()
  connection.update()
  precondition(connection.outcome == .success(0), "the stream did not end cleanly")
  return withExtendedLifetime(host) { Array(connection.outbox.unsent) }
}

/// What libFuzzer calls with each input.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafeRawPointer, _ count: Int) -> Int32 {
  let bytes = Array(UnsafeRawBufferPointer(start: start, count: count))
  let values = bytes.split(separator: 0x0A).compactMap { try? Value(json: $0) }
  for (old, new) in zip([.null] + values, values) {
    precondition((try? Value(json: new.json)) == new, "what was written does not read back")
    var patch = Patch()
    new.addChanges(since: old, to: &patch)
    precondition((try? old.applying(patch: patch.operations)) == new, "a patch does not lead to its target")
  }

  // Each line is also tried as the params of the method that its length picks, to get past the envelope.
  let requests = values.flatMap { value in
    let method = Method.allCases[value.json.utf8.count % Method.allCases.count]
    let params = Value.Object([("feature", "s")] + (value.object ?? [:]).map { ($0.key, $0.value) })
    return Message.request(id: 1, method: method.rawValue, params: .object(params)).line
  }
  let script = requests + bytes
  let written = output(for: script, size: script.count + 1)
  precondition(written == output(for: script, size: 7), "the answers depend on where reads end")
  for line in written.split(separator: 0x0A) {
    do {
      let value = try Value(json: line)
      for message in value.array ?? [value] { _ = try Message(message) }
    } catch {
      precondition((error as? FacetError)?.code == .tooLarge, "the server wrote a line that is no message")
    }
  }
  return 0
}
