/// What the workspace's own keys do. The raw value is the name under `keys` in a config.
package enum WorkspaceCommand: String, CaseIterable, Sendable {
  case quit, help, palette, suspend, jobs
  case nextPage = "next_page"
  case previousPage = "previous_page"
  case nextFocus = "next_focus"
  case previousFocus = "previous_focus"
  case nextPane = "next_pane"
  case back, zoom

  package var defaultKeys: [Key] {
    switch self {
    case .quit: [Key(.character("q")), Key(.character("q"), .control)]
    case .help: [Key(.character("?")), Key(.function(1))]
    case .palette: [Key(.character("p"), .control)]
    case .suspend: [Key(.character("z"), .control)]
    case .jobs: [Key(.character("j"), .alt)]
    case .nextPage: [Key(.character("n"), .control)]
    case .previousPage: [Key(.character("n"), .alt)]
    case .nextFocus: [Key(.tab)]
    case .previousFocus: [Key(.tab, .shift)]
    case .nextPane: [Key(.character("o"), .control)]
    case .back: [Key(.escape)]
    case .zoom: [Key(.character("z")), Key(.character("z"), .alt)]
    }
  }

  package var help: String {
    switch self {
    case .quit: "Quit."
    case .help: "Show the keys."
    case .palette: "Find and run an action."
    case .suspend: "Suspend to the shell."
    case .jobs: "Show the output of the latest job."
    case .nextPage: "Go to the next page."
    case .previousPage: "Go to the previous page."
    case .nextFocus: "Focus the next control."
    case .previousFocus: "Focus the previous control."
    case .nextPane: "Focus the next pane."
    case .back: "Go back."
    case .zoom: "Give the pane the whole page, or take that back."
    }
  }
}
