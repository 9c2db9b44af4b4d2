@_exported import CAdwaita
@_exported import FacetValues

guard isatty(STDIN_FILENO) == 0, CommandLine.arguments.count == 1 else {
  fail("facet-desktop draws a window for Facet, which starts it: run `facet --backend desktop`")
}

// Asked first, so that the features start while GTK does.
let client = Client()
client.request("show") { shell.begin(with: $0) }

g_set_prgname(Desktop.applicationID)
guard gtk_init_check() != 0 else { fail("there is no display to open it on; set DISPLAY or WAYLAND_DISPLAY") }
adw_init()

let shell = Shell()
while true { g_main_context_iteration(nil, 1) }
