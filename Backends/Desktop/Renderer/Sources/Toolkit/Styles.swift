/// The window's style sheet, and a class for each look that nodes have asked for.
enum Styles {
  private static let sheet = """
    .page { padding: 12px; }
    .pane { background: @view_bg_color; border-radius: 12px; box-shadow: 0 0 0 1px alpha(@borders, 0.6); }
    .pane.current { box-shadow: 0 0 0 1px alpha(@accent_color, 0.7); }
    .pane.alone { border-radius: 0; box-shadow: none; }
    .pane-title { padding: 4px 6px 0 12px; min-height: 30px; }
    .pane-title button { min-height: 24px; min-width: 24px; padding: 2px; }
    .body { padding: 6px 12px 12px; }
    .alone .body { padding: 12px 18px; }
    .bar { padding: 6px 12px; }
    .bar .body { padding: 0; }
    .scrim { background: alpha(black, 0.25); padding: 18px; }
    .sheet { background: @popover_bg_color; color: @popover_fg_color; border-radius: 12px;
      box-shadow: 0 0 0 1px alpha(@borders, 0.6), 0 2px 8px 2px alpha(black, 0.2); }
    .sheet-title { padding: 10px 10px 4px 18px; min-height: 26px; }
    .sheet .body { padding: 8px 18px 18px; }
    .close { min-height: 24px; min-width: 24px; padding: 0; }
    .option { border-radius: 6px; min-height: 32px; }
    .option:hover, .current-cell { background: alpha(currentColor, 0.07); }
    .option.chosen { background: alpha(@accent_bg_color, 0.25); }
    .notice { padding: 3px 6px 3px 12px; min-height: 34px; background: alpha(@accent_bg_color, 0.15); }
    .notice.bad { background: alpha(@warning_bg_color, 0.25); }
    .notice.urgent { background: alpha(@error_bg_color, 0.25); }
    .hints { border-top: 1px solid @borders; padding: 2px 6px; }
    .hints button { font-weight: normal; font-size: smaller; min-height: 22px; padding: 0 8px; }
    .field-label { margin-top: 8px; }
    viewswitcher button.toggle > stack > box.wide { padding: 2px 12px; }
    viewswitcher button.toggle { min-width: 0; }
    .rows, .rows listview, .rows columnview, .editor textview, .editor textview > * { background: none; color: inherit; }
    .rows listview > row { padding: 0 6px; border-radius: 6px; outline: none; }
    .rows columnview > listview > row { padding: 0; }
    .rows columnview > listview > row > cell { padding: 0; }
    .rows columnview > listview > row > cell > * { padding: 0 6px; }
    .rows columnview { font-feature-settings: "tnum"; }
    /* GTK leaves a row pressed if a menu takes its release. */
    .rows row:active:not(:selected) { background: none; }
    .rows:focus-within row:selected { background: alpha(@accent_bg_color, 0.22); }
    .rows columnview > header > button { color: alpha(@view_fg_color, 0.65); padding: 3px 6px; }
    .rows columnview > header > button > box { color: inherit; }
    .rows .current-cell { box-shadow: inset 0 0 0 2px @accent_color; border-radius: 4px; }
    .rows .marked { background: alpha(@warning_bg_color, 0.25); }
    .rows entry, .rows button { min-height: 24px; padding-top: 0; padding-bottom: 0; }
    .rows .arrow { min-width: 20px; padding: 0; }
    .editor { border-radius: 6px; box-shadow: inset 0 0 0 1px @borders; }
    .editor:focus-within { box-shadow: inset 0 0 0 2px alpha(@accent_color, 0.5); }
    .focusable:focus:focus-visible { outline: 2px solid alpha(@accent_color, 0.5); outline-offset: 3px; border-radius: 6px; }
    .framed.bare { border: none; border-radius: 0; }
    .framed.bare > .frame-title { margin: 3px 2px 4px; }
    .framed > .frame-title { margin: 6px 10px 0; font-weight: bold; }
    .tile { background: alpha(currentColor, 0.05); border-radius: 9px; padding: 10px 12px; }
    .listing { font-family: monospace; font-size: 0.92em; }
    notebook, notebook > stack, notebook > header { background: none; }
    notebook > stack { padding-top: 12px; }
    levelbar block { min-height: 6px; }
    progressbar trough { min-width: 40px; }
    .tinted, .tinted trough { color: inherit; }
    .tinted block.filled, .tinted progress { background: currentColor; }
    """

  private static let provider = Object(gtk_css_provider_get_type())
  private static var classes: [String: String] = [:]
  private static var isStale = false

  static func install() {
    let own = Object(gtk_css_provider_get_type())
    gtk_css_provider_load_from_data(own(), sheet, -1)
    for (rank, each) in [own, provider].enumerated() {
      gtk_style_context_add_provider_for_display(gdk_display_get_default(), each(), guint(600 + rank))
    }
  }

  /// The class that has these declarations, once ``flush()`` has been called.
  static func name(for declarations: String) -> String? {
    guard !declarations.isEmpty else { return nil }
    if let known = classes[declarations] { return known }
    isStale = true
    classes[declarations] = "look-\(classes.count)"
    return classes[declarations]
  }

  /// Loading restyles every widget, so it is done once for all that is new.
  static func flush() {
    guard isStale else { return }
    isStale = false
    gtk_css_provider_load_from_data(provider(), classes.map { ".\($1) { \($0) }" }.joined(), -1)
  }
}

extension Object {
  /// Gives a widget these CSS declarations, in place of those that it was last given.
  func setLook(_ declarations: String) {
    let old = g_object_get_data(self(), "look").map {
      String(cString: $0.assumingMemoryBound(to: CChar.self))
    }
    let new = Styles.name(for: declarations)
    guard old != new else { return }
    old.map { setStyle($0, false) }
    new.map { setStyle($0) }
    g_object_set_data(self(), "look", new.flatMap { gpointer(mutating: g_intern_string($0)) })
  }
}
