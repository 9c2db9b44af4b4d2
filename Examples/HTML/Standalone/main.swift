import FacetUI
import HTMLRendering
import Rating

// One component in a program of your own, with no feature, config or workspace. The program does two things:
// it draws `root`, and it dispatches events. This one prints HTML, and reads a rating from each line of input.

let tree = ViewTree(RatingCard(title: CommandLine.arguments.dropFirst().first ?? "Facet"))
print(HTML(tree.root))
while let line = readLine() {
  do {
    try tree.dispatch(Node.Event(.rate, target: "rating", value: Int(line).map(Value.int) ?? .string(line)))
    print(HTML(tree.root))
  } catch {
    print(HTML("p", ["role": "alert"], text: error.message))
  }
}
