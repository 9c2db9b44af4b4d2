import FacetApp
import FacetChoice
import FacetCommand
import FacetCounter
import FacetHTTP
import FacetLogs
import FacetMarkdownPane
import FacetTodo
import FacetWeather

var launcher = Launcher(name: "facet", plugins: [.counter, .todo, .weather, .logs, .command])
launcher.plugins += [Plugin.http, .choice, .markdown].map(\.replaceable)
launcher.version = "0.1.0"
launcher.summary = "Runs the features of a config: in a terminal, as text, or over JSON."
launcher.config = starter
launcher.readsLocalConfig = true
launcher.commands = Launcher.Command.all + [.initialize(boards: starterBoards), .new]
launcher.main()
