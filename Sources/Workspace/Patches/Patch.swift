import FacetKernel

/// Something whose changes travel as JSON Patch operations.
package protocol Patchable {
  associatedtype Identity: Hashable

  /// What stays the same about an element of an array while it changes or moves.
  var identity: Identity { get }
  /// Its JSON form, which is only asked for when it must be sent whole.
  var value: Value { get }

  /// Adds the operations that turn `old` into this.
  func addChanges(since old: Self, to patch: inout Patch)
}

/// RFC 6902 operations, gathered by walking two versions of a document together.
package struct Patch {
  private enum Step {
    case member(String)
    case element(Int)
  }

  package private(set) var operations: [Value] = []
  /// Where the walk is. It is spelled as a pointer only when an operation needs one.
  private var path: [Step] = []

  package init() {}

  /// Runs `body` with the walk inside a member of an object.
  package mutating func inside(_ name: String, _ body: (inout Patch) -> Void) { inside(.member(name), body) }

  /// Replaces whatever the walk is at.
  package mutating func replace(with value: Value) {
    operations.append(["op": "replace", "path": pointer(), "value": value])
  }

  package mutating func compare(_ old: Value.Object, _ new: Value.Object) {
    guard old != new else { return }
    for (name, _) in old where new[name] == nil { remove(.member(name)) }
    for (name, value) in new {
      if let earlier = old[name] {
        inside(name) { value.addChanges(since: earlier, to: &$0) }
      } else {
        add(value, at: .member(name))
      }
    }
  }

  package mutating func compare<Element: Patchable>(_ old: [Element], _ new: [Element]) {
    guard !old.sharesStorage(with: new) else { return }
    let start = operations.count
    // Most arrays keep their elements in place, and so need no script.
    if old.count == new.count, new.indices.allSatisfy({ old[$0].identity == new[$0].identity }) {
      for position in new.indices {
        inside(.element(position)) { new[position].addChanges(since: old[position], to: &$0) }
      }
    } else {
      rearrange(old, as: new)
    }
    if operations.count - start > 2 { replaceIfShorter(operationsFrom: start, with: new) }
  }

  private mutating func rearrange<Element: Patchable>(_ old: [Element], as new: [Element]) {
    let alignment = EditScript(from: old.map(\.identity), to: new.map(\.identity))
    for edit in alignment.edits {
      switch edit {
      case .remove(let position): remove(.element(position))
      case .insert(let element, let position): add(new[element].value, at: .element(position))
      case .move(let origin, let position):
        operations.append([
          "op": "move", "from": pointer(.element(origin)), "path": pointer(.element(position)),
        ])
      }
    }
    for (position, source) in alignment.sources.enumerated() {
      guard let source else { continue }
      inside(.element(position)) { new[position].addChanges(since: old[source], to: &$0) }
    }
  }

  /// Sends an array whole where most of it has changed, as that is then the shorter message.
  private mutating func replaceIfShorter(operationsFrom start: Int, with elements: [some Patchable]) {
    guard elements.count < 2 * (operations.count - start) else { return }
    var room = operations[start...].reduce(0) { $0 + $1.size(upTo: .max) }
    var values: [Value] = []
    for element in elements {
      let value = element.value
      room -= value.size(upTo: room)
      guard room > 0 else { return }
      values.append(value)
    }
    operations.removeSubrange(start...)
    replace(with: .array(values))
  }

  private mutating func inside(_ step: Step, _ body: (inout Patch) -> Void) {
    path.append(step)
    body(&self)
    path.removeLast()
  }

  private mutating func add(_ value: Value, at step: Step) {
    operations.append(["op": "add", "path": pointer(step), "value": value])
  }

  private mutating func remove(_ step: Step) { operations.append(["op": "remove", "path": pointer(step)]) }

  private func pointer(_ last: Step? = nil) -> Value {
    var text = ""
    for step in path { Self.append(step, to: &text) }
    if let last { Self.append(last, to: &text) }
    return .string(text)
  }

  private static func append(_ step: Step, to pointer: inout String) {
    pointer += "/"
    switch step {
    case .element(let position): pointer += String(position)
    case .member(let name):
      for scalar in name.unicodeScalars {
        switch scalar {
        case "~": pointer += "~0"
        case "/": pointer += "~1"
        default: pointer.unicodeScalars.append(scalar)
        }
      }
    }
  }
}
