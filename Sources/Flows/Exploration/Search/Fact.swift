/// One thing that was so at some moment, such as that a field had a value. A rare one is worth going back to.
struct Fact: Hashable, Codable {
  /// The subject of the facts that each outline a feature's whole state, with the requests that it waits for.
  static let outline = 0
  /// The subject of those that each sum up what can be done in the focused feature, and on what.
  static let scene = 2
  /// The subjects of landmarks: an action was applied, a request made, a field edited, or a form shown.
  static let action = 4
  static let request = 6
  static let textField = 8
  static let form = 10

  let subject: Int
  let value: Int

  init(subject: Int, value: Int) { (self.subject, self.value) = (subject, value) }

  init(field path: Fingerprint, value: Int) { self.init(subject: Self.subject(ofField: path), value: value) }

  init(node id: Fingerprint, value: Int) { self.init(subject: id.value & ~1, value: value) }

  static func subject(ofField path: Fingerprint) -> Int { path.value | 1 }

  var isLandmark: Bool { (Self.action...Self.form).contains(subject) }
  /// Whether its subject stands for many things, and so is not noisy for having many values.
  var isBroad: Bool { (Self.outline...Self.form).contains(subject) }
  var isOfField: Bool { subject & 1 == 1 }
}
