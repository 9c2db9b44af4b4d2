/// Waits for something outside the test's control, and returns whether it came about.
/// The deadline is only there to end a failing test, so no test depends on the machine's speed.
package func eventually(isolation: isolated (any Actor)? = #isolation, _ condition: () throws -> Bool)
  async rethrows -> Bool
{
  let deadline = ContinuousClock.now + .seconds(180)
  while try !condition() {
    guard ContinuousClock.now < deadline, (try? await Task.sleep(for: .milliseconds(5))) != nil else {
      return false
    }
  }
  return true
}
