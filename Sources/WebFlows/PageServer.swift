import FacetProtocol

/// Serves the page for one run of a flow, on loopback, with the probe in it that `flows/main.js` adds.
///
/// The web backend has the one. This module is not API.
public protocol PageServer: Frontend {
  /// Starts one. `connect` makes the connection for a tab that it has let in, or refuses the tab.
  typealias Start = @Sendable (WorkspaceHost, _ connect: @escaping () -> Connection?) throws -> any PageServer

  /// An address that lets a person in.
  func address(for person: Person) -> String
}

extension FlowPlayer {
  /// Creates one that plays flows in a real browser.
  public init(serving start: @escaping PageServer.Start) {
    self.init { browser, environment in
      try BrowserVenue(browser, environment: environment, startServer: start)
    }
  }
}
