/// One record, as names beside their values.
struct RecordView: View {
  /// A longer name wraps, so that it leaves the values room.
  private static let nameLimit = 28

  let fields: [(name: String, value: Text)]

  var body: some View {
    let width = min(fields.map { CellWidth.of(text: $0.name) }.max() ?? 0, Self.nameLimit)
    return ScrollView {
      for field in fields {
        HStack(spacing: 2) {
          Text(field.name).color(.muted).frame(width: width)
          field.value.grow()
        }
      }
    }
    .id("output")
  }
}
