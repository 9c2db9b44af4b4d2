import FacetUI

struct ControlsPage: Component {
  func render(_ hooks: Hooks) -> some View {
    let isDisabled = hooks.state(false)
    let isInvalid = hooks.state(false)
    VStack(spacing: 1) {
      Exhibit("State") {
        Toggle("Disabled", isOn: isDisabled)
        Toggle("Invalid", isOn: isInvalid)
      }
      Controls(isInvalid: isInvalid.value).disabled(isDisabled.value)
    }
  }
}

private struct Controls: Component {
  let isInvalid: Bool

  func render(_ hooks: Hooks) -> some View {
    let presses = hooks.state(0)
    let code = hooks.state("")
    VStack {
      Exhibit("Button") {
        Button("Press") { presses.value += 1 }.invalid(isInvalid)
        Text("Presses: \(presses.value)")
      }
      Exhibit("Toggle") { Toggle("Notify me", isOn: hooks.state(true)).invalid(isInvalid) }
      Exhibit("Picker") {
        Picker(selection: hooks.state("Medium"), options: ["Small", "Medium", "Large"]).invalid(isInvalid)
      }
      Exhibit("Slider") { Slider(value: hooks.state(4.0), in: 0...10, step: 1).invalid(isInvalid) }
      Exhibit("TextField") { TextField("Your name", text: hooks.state("")).invalid(isInvalid) }
      Exhibit("Secure") { TextField("Password", text: hooks.state(""), isSecure: true).invalid(isInvalid) }
      Exhibit("Limited") {
        // A control only proposes a value, so its binding can rewrite or refuse it.
        TextField("Five capitals", text: Binding(code.value) { code.value = $0.prefix(5).uppercased() })
          .invalid(isInvalid)
      }
      Exhibit("TextEditor") { TextEditor("Many lines", text: hooks.state("")).border().invalid(isInvalid) }
    }
  }
}
