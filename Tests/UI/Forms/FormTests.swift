import FacetTesting
import Testing

private struct Person {
  struct Address { var city = "" }

  var name = ""
  var age = 30
  var address = Address()
}

struct FormTests {
  private let log = Log()

  private func tester(isSubmitting: Bool = false) -> ViewTester {
    let form = Holding(Person()) { [log] person in
      Form(isSubmitting: isSubmitting) {
        log([person.value.name, "\(person.value.age)", person.value.address.city].joined(separator: ","))
      } onCancel: {
        log("cancelled")
      } fields: {
        FormField("Name", text: person.name).required()
        FormField("Age", number: person.age).check(person.value.age >= 18, or: "Only adults.")
        FormField("City", text: person.address.city).help("Where they live.")
      }
    }
    return ViewTester(form, width: 40, height: 10)
  }

  @Test func enterGoesFromFieldToFieldAndThenSubmits() {
    let tester = tester()
    tester.expectRows(["Name", "Age   30", "City", "      Where they live.", "", "[ Save ]  [ Cancel ]"])
    tester.type("North\n\nOslo\n")
    tester.press("esc")
    #expect(log.take() == ["North,30,Oslo", "cancelled"])
  }

  @Test func aTabThatIsTypedMovesOn() {
    tester().type("North\t\tOslo\n")
    #expect(log.take() == ["North,30,Oslo"])
  }

  @Test func problemsShowOnceItIsSubmittedAndTheFocusGoesToTheFirstEachTime() {
    let tester = tester()
    tester.press("tab", "backspace")
    tester.expectText("Only adults.", isShown: false)
    for _ in 0..<2 { tester.tap("Save") }
    for problem in ["This is required.", "Only adults."] { tester.expectText(problem) }
    tester.type("North")
    tester.expectText("This is required.", isShown: false)
    tester.tap("Save")
    tester.type("3\n\n")
    #expect(log.take() == ["North,33,"])
  }

  @Test(arguments: ["x", ".5", " 1", "99999999999999999999"])
  func whatIsNoNumberStaysInTheFieldAndIsNotSentAsTheLastThatWas(typed: String) {
    let tester = tester()
    tester.type("North\n\(typed)")
    tester.tap("Save")
    tester.expectText("30\(typed)")
    tester.expectText("Enter a whole number.")
    #expect(log.take() == [])
  }

  @Test func itIsNotSubmittedAgainWhileTheLastIsUnderWay() {
    let tester = tester(isSubmitting: true)
    tester.tap("Save")
    #expect(log.take() == [])
    #expect(!tester.rows.joined().contains("required"))
  }

  @Test func whileItIsSentNothingCanBeTypedAndLeavingTakesTwoPresses() {
    let tester = tester(isSubmitting: true)
    tester.type("North")
    tester.press("esc")
    #expect(!tester.rows.joined().contains("North"))
    #expect(tester.rows.joined().contains("still being sent"))
    #expect(log.take() == [])
    tester.press("esc")
    #expect(log.take() == ["cancelled"])
  }

  @Test func aConfirmationStartsOnCancel() {
    let tester = ViewTester(ConfirmDialog("Delete it?", button: "Delete") { [log] in log($0) })
    tester.press("enter", "esc", "right", "enter")
    #expect(log.take() == ["false", "false", "true"])
  }
}
