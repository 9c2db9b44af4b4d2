import FacetApp
import FacetChoice
import FacetCommand
import FacetCounter
import FacetDesktop
import FacetDev
import FacetHTTP
import FacetLogs
import FacetMarkdownPane
import FacetSQL
import FacetTodo
import FacetWeather
import FacetWeb

var launcher = Launcher(
  name: "facet", plugins: [.counter, .todo, .weather, .logs, .command, .http, .sql, .choice, .markdown])
launcher.version = "0.3.0"
launcher.summary = "Runs a config's features in a terminal, a browser, a window, as text or as JSON."
launcher.backends += [WebBackend(), DesktopBackend()]
launcher.config = starter
launcher.readsLocalConfig = true
launcher.commands = Launcher.Command.all + [.initialize(boards: starterBoards), .new, .dev(Dev.perform)]
launcher.main()
