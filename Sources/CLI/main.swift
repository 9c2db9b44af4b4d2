import FacetApp
import FacetCounter
import FacetTodo

var launcher = Launcher(name: "facet", plugins: [.counter, .todo])
launcher.version = "0.1.0"
launcher.summary = "Runs the features of a config: in a terminal, as text, or over JSON."
launcher.config = starter
launcher.readsLocalConfig = true
launcher.commands = Launcher.Command.all + [.new]
launcher.main()
