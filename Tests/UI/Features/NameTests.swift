import FacetUI
import Testing

/// Common names are left to authors. Most of the test is that this compiles.
struct NameTests {
  private struct Article: Feature {
    struct Content: Codable, Equatable { var text = "Hello" }
    enum Action: Codable { case read }

    let initialState = Content()

    func update(_ state: inout Content, _ action: Action) -> Effect<Action> { .none }

    func view(_ state: Content, send: Send<Action>) -> some View { Text(state.text) }
  }

  private struct Card<Content: View>: Component {
    let content: Content

    func render(_ hooks: Hooks) -> some View { content.border() }
  }

  @Test func aFeatureAndAComponentMayHaveATypeCalledContent() {
    let article = Article()
    let card = Card(content: article.view(article.initialState, send: Send { _ in }))
    #expect(ViewTree(card).root.props == ["text": "Hello", "border": "rounded"])
  }
}
