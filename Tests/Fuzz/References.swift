@testable import FacetValues

/// What libFuzzer calls with each input, which is read as each kind of text that may hold references.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafeRawPointer, _ count: Int) -> Int32 {
  let text = String(decoding: UnsafeRawBufferPointer(start: start, count: count), as: UTF8.self)
  _ = try? Comparison(parsing: text)
  _ = try? ValuePath(text)
  _ = DatabaseAddress(text)?.secrets
  _ = DatabaseAddress.hidingPasswords(in: text)
  _ = try? ShellScanner.template(of: text) { _ in true }

  var (parts, rest) = ([Template.Part](), text[...])
  while let next = rest.first {
    var after = rest
    if next == "$", let reference = try? Reference(taking: &after), after.count < rest.count {
      (parts, rest) = (parts + [.reference(reference)], after)
    } else {
      parts.append(.text(String(rest.removeFirst())))
    }
  }
  let query = Template(parts, in: .sql)
  if let roles = try? SQLScanner.roles(in: query) {
    precondition(roles.count == query.references.count, "a reference has no role in its statement")
  }
  return 0
}
