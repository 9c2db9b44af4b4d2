import FacetUI

struct OverlaysPage: Component {
  let isToastShown: Bool
  let showToast: @Sendable () -> Void

  func render(_ hooks: Hooks) -> some View {
    let isAsking = hooks.state(false)
    let answer = hooks.state("none yet")
    let close: @Sendable (String) -> Void = { (answer.value, isAsking.value) = ($0, false) }
    VStack(spacing: 1) {
      Exhibit("Dialog") {
        Button("Ask") { isAsking.value = true }
        Text("Answer: \(answer.value)")
      }
      Exhibit("Toast") { Button("Tell", action: showToast) }
      if isToastShown { Toast("Gone in three seconds") }
      if isAsking.value {
        Dialog("A question", onCancel: { close("cancelled") }) {
          Text("A dialog keeps the focus. Go on?").padding(bottom: 1)
          HStack {
            Button("No") { close("no") }
            Button("Yes") { close("yes") }.autofocus()
          }
        }
      }
    }
  }
}
