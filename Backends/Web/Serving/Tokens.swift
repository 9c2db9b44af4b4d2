import FacetKernel
import FacetProtocol

/// What a token lets a tab do.
enum Access: Int, CaseIterable {
  case control, view

  var label: String { self == .control ? "To control it" : "To look only" }

  var role: Connection.Role { .tab(of: self == .control ? .owner : Person(name: "watcher", access: .watch)) }
  /// The most bytes that one message from the tab may have.
  var messageLimit: Int { role.messageLimit }
}

/// A secret of 128 random bits for each kind of access, which lasts for one run.
struct Tokens: Sendable {
  private let texts = Access.allCases.map { _ in
    let base64 = Data((0..<16).map { _ in UInt8.random(in: 0 ... .max) }).base64EncodedString()
    return String(base64.prefix(22).map { $0 == "+" ? "-" : $0 == "/" ? "_" : $0 })
  }

  subscript(access: Access) -> String { texts[access.rawValue] }

  /// Its time does not depend on how much of a token is right.
  func access(for given: String) -> Access? {
    Access.allCases.filter { access in
      let token = self[access].utf8
      return token.count == given.utf8.count && zip(token, given.utf8).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
    }.first
  }
}
