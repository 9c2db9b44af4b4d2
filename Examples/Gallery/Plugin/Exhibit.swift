import FacetUI

/// A caption, and beside it what it names. A view of your own takes children through a builder, like this.
struct Exhibit: View {
  private let caption: String
  private let content: AnyView

  init(_ caption: String, @ViewBuilder content: () -> AnyView) {
    self.caption = caption
    self.content = content()
  }

  var body: some View {
    HStack(spacing: 2) {
      Text(caption).color(.muted).frame(width: 12)
      content
    }
  }
}
