/// What the desktop does for the window: the clipboard, links and notifications.
enum Desktop {
  /// The name of the desktop entry, by which a desktop finds the window's icon.
  static let applicationID = "facet.Desktop"

  private static let application: Object = {
    // GNOME's own service drops the notifications of a program that has no desktop entry installed.
    g_setenv("GNOTIFICATION_BACKEND", "freedesktop", 0)
    let application = Object(taking: g_application_new(applicationID, G_APPLICATION_NON_UNIQUE))
    g_application_register(application(), nil, nil)
    return application
  }()

  static func copy(_ text: String) { gdk_clipboard_set_text(gtk_widget_get_clipboard(shell.window()), text) }

  /// Whether an address is one to offer. Any other could start a program of the text's choosing.
  static func isLink(_ address: String) -> Bool {
    ["http://", "https://", "mailto:"].contains(where: address.lowercased().hasPrefix)
  }

  static func open(_ address: String) { gtk_show_uri(shell.window(), address, 0) }

  /// A later one with the same title takes its place.
  static func notify(_ title: String, _ text: String, isUrgent: Bool) {
    let notification = Object(taking: g_notification_new(title))
    g_notification_set_body(notification(), text.replacing("&", with: "&amp;").replacing("<", with: "&lt;"))
    g_notification_set_priority(
      notification(), isUrgent ? G_NOTIFICATION_PRIORITY_HIGH : G_NOTIFICATION_PRIORITY_NORMAL)
    g_application_send_notification(application(), title, notification())
  }
}

/// Ends the program. Facet passes the message on.
func fail(_ message: String) -> Never {
  let line = message + "\n"
  _ = write(STDERR_FILENO, line, line.utf8.count)
  exit(1)
}
