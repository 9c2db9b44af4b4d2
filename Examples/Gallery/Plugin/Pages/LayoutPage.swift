import FacetUI

struct LayoutPage: View {
  var body: some View {
    VStack {
      HStack {
        Text("rounded").border(.rounded)
        Text("square").border(.square)
        Text("heavy").border(.heavy)
        Text("double").border(.double)
        Text("padded").padding(horizontal: 3).border(title: "Title")
      }
      HStack {
        Text("width: 12").frame(width: 12).border()
        Text("grow(1)").grow(1).border()
        Text("grow(2)").grow(2).border()
      }
      HStack {
        Text("A spacer")
        Spacer()
        Text("and")
        Divider()
        Text("two dividers")
      }
      Divider()
      HStack {
        ZStack(horizontal: .center, vertical: .center) {
          Text(String(repeating: "behind ", count: 30)).dim()
          Text("in front").border()
        }
        .border(title: "ZStack").grow()
        ScrollView { for line in 1...30 { Text("Line \(line)") } }.border(title: "ScrollView")
      }
    }
  }
}
