// swift-format-ignore-file
import FacetUI

// Names that any author might have taken. The other modules use them unqualified, beside Facet's products.

public struct Tree: View {
  let lines: [String]

  public init(_ lines: [String]) { self.lines = lines }

  public var body: some View {
    ForEach(lines, id: \.self) { Text("└ \($0)") }
  }
}

public struct Menu: View {
  let items: [String]
  let choose: @Sendable (String) -> Void

  public init(_ items: [String], choose: @escaping @Sendable (String) -> Void) {
    self.items = items
    self.choose = choose
  }

  public var body: some View {
    HStack {
      for item in items { Button(item) { choose(item) } }
    }
  }
}

public struct Form: View {
  public let body: AnyView

  public init(_ title: String, @ViewBuilder content: () -> AnyView) {
    body = VStack(content: content).border(.square, title: title)
  }
}

public struct Chart: View {
  let values: [Int]

  public init(_ values: [Int]) { self.values = values }

  public var body: some View { Sparkline(values.map { Double($0) }, in: 0...8) }
}

public struct Markdown: View {
  let source: String

  public init(_ source: String) { self.source = source }

  public var body: some View {
    source.split(separator: "*", omittingEmptySubsequences: false).enumerated()
      .reduce(Text("")) { $0 + Text(String($1.element)).bold($1.offset % 2 == 1) }
  }
}

public struct Host: Codable, Hashable, Sendable {
  public var name: String

  public init(name: String) { self.name = name }
}

public struct Viewer: Sendable {
  public var indent: String

  public init(indent: String) { self.indent = indent }
}

public enum Key: String, Sendable { case quit }

public struct Theme: Sendable {
  public static let plain = Theme(heading: .accent)
  public let heading: Color
}
