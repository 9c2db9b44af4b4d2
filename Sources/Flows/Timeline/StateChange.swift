/// One place where a step has changed a view state. What was added has no `before`, and what was removed no `after`.
struct StateChange: Codable, Equatable {
  let path: String
  /// As JSON.
  var before: String?
  var after: String?

  /// The innermost places where two values differ.
  static func between(_ old: Value?, _ new: Value?, at path: String) -> [StateChange] {
    switch (old, new) {
    case _ where old == new: return []
    case (.object(let old)?, .object(let new)?):
      return (Array(new.keys) + old.keys.filter { new[$0] == nil }).flatMap {
        between(old[$0], new[$0], at: "\(path).\($0)")
      }
    case (.array(let old)?, .array(let new)?):
      // Left out at both ends, so that one element more or fewer is one change.
      let head = zip(old, new).prefix { $0 == $1 }.count
      let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
      let (old, new) = (old.dropLast(tail), new.dropLast(tail))
      return (head..<max(old.count, new.count)).flatMap {
        between(old.dropFirst($0).first, new.dropFirst($0).first, at: "\(path)[\($0)]")
      }
    default: return [StateChange(path: path, before: old?.json.abridged, after: new?.json.abridged)]
    }
  }
}
