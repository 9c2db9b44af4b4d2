// A view has one box, whatever the order of these: its size, then its border, then its padding.
extension View {
  /// Fixes or bounds the view's size, in cells.
  public func frame(
    width: Int? = nil, height: Int? = nil, minWidth: Int? = nil, maxWidth: Int? = nil,
    minHeight: Int? = nil, maxHeight: Int? = nil
  ) -> AnyView {
    decorated {
      $0.props = Value.Object(present: [
        "width": width.map(Value.int), "height": height.map(Value.int),
        "minWidth": minWidth.map(Value.int), "maxWidth": maxWidth.map(Value.int),
        "minHeight": minHeight.map(Value.int), "maxHeight": maxHeight.map(Value.int),
      ])
    }
  }

  /// Gives the view a share of the spare room along its stack. Zero keeps it to its natural size.
  public func grow(_ weight: Int = 1) -> AnyView { prop("grow", .int(weight)) }

  /// Leaves the same room on every side of the view's content.
  public func padding(_ cells: Int) -> AnyView { padding(horizontal: cells, vertical: cells) }

  /// Leaves room beside, and above and below, the view's content.
  public func padding(horizontal: Int = 0, vertical: Int = 0) -> AnyView {
    padding(top: vertical, right: horizontal, bottom: vertical, left: horizontal)
  }

  /// Leaves room on the given sides of the view's content, in addition to any that it has.
  public func padding(top: Int = 0, right: Int = 0, bottom: Int = 0, left: Int = 0) -> AnyView {
    prop("padding", [.int(top), .int(right), .int(bottom), .int(left)])
  }

  /// Draws a line around the view, with a title in it if one is given.
  public func border(_ style: BorderStyle = .rounded, title: String = "") -> AnyView {
    decorated { $0.props = Value.Object(present: ["border": style.value, "title": .nonEmpty(title)]) }
  }
}

extension Value {
  /// The sum of two `padding` props. A side below zero counts as none, as it does on a screen.
  func addingPadding(_ outer: Value) -> Value {
    .array(
      zip(sides, outer.sides).map { inner, added in
        let (sum, overflows) = inner.addingReportingOverflow(added)
        return .int(overflows ? .max : sum)
      })
  }

  /// A custom node's props may give one number for all four.
  private var sides: [Int] {
    let sides = if let array, array.count == 4 { array } else { [self, self, self, self] }
    return sides.map { max($0.int ?? 0, 0) }
  }
}

/// The line of a border.
public struct BorderStyle: Hashable, Sendable {
  let value: Value

  /// A thin line with round corners.
  public static let rounded = BorderStyle(value: "rounded")
  /// A thin line with square corners.
  public static let square = BorderStyle(value: "square")
  /// A thick line.
  public static let heavy = BorderStyle(value: "heavy")
  /// Two thin lines.
  public static let double = BorderStyle(value: "double")
}
