import FacetApp
import FacetLibc
import FacetPlanted

// It reads the command line itself, and the launcher never sees the first word: `buggy` or `mended`.
let arguments = CommandLine.arguments.dropFirst()
var launcher = Launcher(name: "planted", plugins: Plugin.planted(isMended: arguments.first == "mended"))
launcher.commands = [.test, .explore]
exit(launcher.run(Array(arguments.dropFirst())))
