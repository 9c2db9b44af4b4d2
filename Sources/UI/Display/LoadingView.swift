/// A ``Loadable``: a spinner until it has a value, then that value, and above it any failure.
///
///     LoadingView(state.commits, "Reading the log", onRetry: { send(.refresh) }) { commits in
///       List(commits) { Text($0.subject) }
///     }
public struct LoadingView: View {
  /// The line of status and the content, with no node around them.
  public let body: AnyView

  /// Creates the view. A value that stays after a failure is marked `stale`. With `onRetry`, a failure has a button.
  public init<Content>(
    _ loadable: Loadable<Content>, _ label: String = "Loading…", onRetry: (@Sendable () -> Void)? = nil,
    @ViewBuilder content: (Content) -> AnyView
  ) {
    let status = LoadStatus(
      label: label, isLoading: loadable.isLoading, error: loadable.error, hasValue: loadable.value != nil,
      onRetry: onRetry)
    body =
      Group {
        status
        if let value = loadable.value { content(value) }
      }.body
  }

  /// Creates the view of rows that come in pages. Its content is always there, as that is what asks for them.
  public init<Row>(
    _ rows: Paged<Row>, _ label: String = "Loading…", onRetry: (@Sendable () -> Void)? = nil,
    @ViewBuilder content: () -> AnyView
  ) {
    let status = LoadStatus(
      label: label, isLoading: rows.isLoading, error: rows.error, hasValue: rows.count > 0, onRetry: onRetry)
    body =
      Group {
        status
        content()
      }.body
  }
}

private struct LoadStatus: View {
  let label: String
  let isLoading: Bool
  let error: FacetError?
  let hasValue: Bool
  let onRetry: (@Sendable () -> Void)?

  var body: some View {
    if let error {
      HStack(alignment: .start) {
        let message = hasValue ? Text("stale").bold() + Text(" · \(error)") : Text(error.message)
        message.lineLimit(hasValue ? 2 : nil).color(hasValue ? .warning : .error).prop("role", "alert")
        if let onRetry { Button("Retry", action: onRetry) }
      }
    } else if isLoading, !hasValue {
      Spinner(label)
    }
  }
}
