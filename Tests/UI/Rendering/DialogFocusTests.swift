import FacetTesting
import Testing

struct DialogFocusTests {
  private struct Files: Component {
    func render(_ hooks: Hooks) -> some View {
      let asked = hooks.state(String?.none)
      VStack {
        ForEach(["One", "Two"], id: \.self) { name in Button(name) { asked.value = name } }
      }
      if let name = asked.value {
        Dialog("Delete \(name)?", onCancel: { asked.value = nil }) { Button("Yes") {} }
      }
    }
  }

  @Test func theFocusReturnsFromADialogBesideTheOnlyStack() {
    let tester = ViewTester(Files())
    tester.press("tab", "enter", "esc", "enter")
    tester.expectText("Delete Two?")
  }
}
