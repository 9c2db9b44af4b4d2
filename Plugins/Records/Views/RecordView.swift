/// One record, as names beside their values.
struct RecordView: View {
  /// A longer name wraps.
  private static let nameLimit = 28

  let fields: [(name: String, value: Text)]

  var body: some View {
    let width = min(fields.map { CellWidth.of(text: $0.name) }.max() ?? 0, Self.nameLimit)
    return ScrollView {
      for field in fields {
        // By shares, so that in a narrow pane the names leave the values room, and still line up.
        HStack(spacing: 2) {
          Text(field.name).color(.muted).frame(maxWidth: width).grow(2)
          field.value.grow(3)
        }
      }
    }
    .id("output")
  }
}
