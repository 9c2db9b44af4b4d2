import FacetUI

/// A git repository, as requests. Nothing here runs a program, so tests and flows can answer in git's place.
///
/// No shell is involved. Text from a user is only ever the value of an option that is written here, an operand
/// after `--end-of-options`, or input: it cannot become an option itself.
public struct Repository: Codable, Equatable, Sendable {
  private let directory: String

  /// Creates the repository that holds a folder.
  public init(directory: String) { self.directory = directory }

  /// Lists commits, newest first, in the form that ``Commit/list(from:)`` reads.
  public func log(from revision: String, containing text: String, limit: Int) -> Program {
    let search = text.isEmpty ? [] : ["--fixed-strings", "--regexp-ignore-case", "--grep=\(text)"]
    let options = ["--max-count=\(limit)", "--no-show-signature", "--format=\(Commit.format)"] + search
    return git(["log"] + options + ["--end-of-options", revision, "--"])
  }

  /// Prints a commit's message, note and patch.
  public func show(_ commit: Commit.ID) -> Program {
    git(["show", "--no-color", "--no-textconv", "--stat", "--patch", "--end-of-options", commit, "--"])
  }

  /// Checks a commit out, on no branch.
  public func checkOut(_ commit: Commit.ID) -> Program {
    git(["switch", "--quiet", "--detach", "--end-of-options", commit])
  }

  /// Prints a commit's note, or nothing if it has none.
  public func note(of commit: Commit.ID) -> Program {
    git(["show", "--no-patch", "--no-show-signature", "--format=format:%N", "--end-of-options", commit, "--"])
  }

  /// Replaces a commit's note. An empty one removes it.
  public func setNote(_ text: String, of commit: Commit.ID) -> Program {
    git(["notes", "add", "--force", "--file=-", "--end-of-options", commit], input: text)
  }

  private func git(_ arguments: [String], input: String = "") -> Program {
    Program.run(Program.Command(["git"] + arguments), directory: directory, stdin: Array(input.utf8))
  }
}
