/// A line of the author's code.
struct CallSite: Sendable, CustomStringConvertible {
  let file: StaticString
  let line: Int

  init(_ file: StaticString, _ line: Int) {
    self.file = file
    self.line = line
  }

  var description: String { "\(file):\(line)" }
}
