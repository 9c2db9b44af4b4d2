import FacetApp
import FacetLibc
import FacetPlanted

// Its main is `async`, so the launcher runs beside other threads, on one that blocks signals.
await Task.yield()

// It reads the command line itself, and the launcher never sees the first word: `buggy` or `mended`.
let arguments = CommandLine.arguments.dropFirst()
var launcher = Launcher(name: "planted", plugins: Plugin.planted(isMended: arguments.first == "mended"))
launcher.fake = Handlers.fakeDesk
launcher.commands = [.test, .explore, .preview]
exit(launcher.run(Array(arguments.dropFirst())))
