import FacetMarkdown
import FacetUI

/// A tree beside a document, with a divider between them. One folder is read only when it is opened.
struct TreePage: Component {
  private struct Topic: Identifiable, Equatable {
    let id: String
    var topics: [Topic]?
    var isUnread = false
  }

  private static let contents = [
    Topic(id: "Planets", topics: [Topic(id: "Earth", topics: [Topic(id: "Moon")]), Topic(id: "Mars")]),
    Topic(id: "Comets", topics: [], isUnread: true),
  ]

  func render(_ hooks: Hooks) -> some View {
    let topics = hooks.state(Self.contents)
    let selection = hooks.state(String?.some("Planets"))
    Split(position: 0.3) {
      Tree(topics.value, children: \.topics, selection: selection) { Text($0.id) }
        .loading(if: \.isUnread) { topics.value[1] = Topic(id: $0.id, topics: [Topic(id: "Halley")]) }
        .onKey("m", label: "go to the Moon") { selection.value = "Moon" }
    } second: {
      Markdown(article(about: selection.value ?? "")).padding(left: 1)
    }
  }

  private func article(about topic: String) -> String {
    """
    # \(topic)
    Text that is **bold**, *italic*, `code` or [a link](https://example.com).

    - An item
      1. And one inside it
    - [x] A task

    > A quotation

    | Planet | Moons |
    | ------ | ----: |
    | Earth  |     1 |
    | Mars   |     2 |

    ```sh
    facet --help
    ```
    """
  }
}
