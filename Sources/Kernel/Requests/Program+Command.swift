extension Program {
  /// A program with its arguments, or a line for the shell. In JSON it is a list, or a string.
  ///
  ///     ["git", "show", commit]  // each argument arrives as it is
  ///     .shell("df -h | sort")
  ///
  /// A string literal is not a command, so that text from a user cannot reach a shell by accident.
  public struct Command: Hashable, Sendable, ExpressibleByArrayLiteral {
    /// The program, which is looked for in `PATH` unless it has a slash, and then its arguments.
    public let arguments: [String]

    /// Creates a command from a program and its arguments.
    public init(_ arguments: [String]) { self.arguments = arguments }

    /// Creates a command from a program and its arguments.
    public init(arrayLiteral arguments: String...) { self.init(arguments) }

    /// A line for `/bin/sh`.
    public static func shell(_ line: String) -> Command { Command(shellPrefix + [line]) }

    private static let shellPrefix = ["/bin/sh", "-c"]

    private var shellLine: String? { arguments.dropLast() == Self.shellPrefix[...] ? arguments.last : nil }
  }
}

extension Program.Command: Sampled {
  /// A list and a line for the shell. A made-up value would be neither.
  public static var samples: Samples<Self> {
    Samples().including([["echo", "hello"], .shell("echo hello")])
  }
}

extension Program.Command: Codable, CustomStringConvertible {
  /// Reads a line for the shell, or a list. In a list, numbers and truth values stand for their text.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    let value = try container.decode(Value.self)
    if let words = value.array, !words.isEmpty, words.allSatisfy({ $0.array == nil && $0.object == nil }) {
      self.init(words.map { $0.string ?? $0.json })
    } else if let line = value.string {
      self = .shell(line)
    } else {
      throw DecodingError.dataCorruptedError(
        in: container,
        debugDescription: "expected a shell command, or a list of a program and its arguments")
    }
  }

  /// Writes the line for the shell, or else the list.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    if let shellLine { try container.encode(shellLine) } else { try container.encode(arguments) }
  }

  /// The command for a person to read. It is not quoted for a shell.
  public var description: String { shellLine ?? arguments.joined(separator: " ") }
}
