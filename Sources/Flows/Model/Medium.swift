/// What a flow is played on, as `--on` and a step's `only` name it.
package enum Medium: String, CaseIterable, Sendable {
  case terminal, web
}
