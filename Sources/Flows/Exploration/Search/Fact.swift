/// One thing that was so at some moment, such as that a field had a value. A rare one is worth going back to.
struct Fact: Hashable {
  /// The subject of the facts that each outline a feature's whole state, with the requests that it waits for.
  static let outline = 0

  let subject: Int
  let value: Int

  init(subject: Int, value: Int) { (self.subject, self.value) = (subject, value) }

  init(field path: Fingerprint, value: Int) { self.init(subject: Self.subject(ofField: path), value: value) }

  init(node id: Fingerprint, value: Int) { self.init(subject: id.value & ~1, value: value) }

  static func subject(ofField path: Fingerprint) -> Int { path.value | 1 }

  var isOfField: Bool { subject & 1 == 1 }
}
