// swift-format-ignore-file
import FacetApp
import FacetCommand
import FacetCounter
import FacetHeadless
import FacetJSONStream
import FacetLogs
import FacetTerminal
import FacetTodo
import FacetWeather
import PlannerBackends
import PlannerPlugin

var launcher = Launcher(name: "planner", plugins: [.planner, .counter, .todo, .weather, .logs, .command])
launcher.version = "1.2.0"
launcher.summary = "Plans a day."
launcher.readsLocalConfig = false
launcher.commands = [.check, .config, .schema, .plugins, .preview, .test, .generate, .completions]
launcher.config = """
  features: {planner: , counter: }
  pages: [{title: Today, layout: {row: [{feature: planner, weight: 2}, {feature: counter, size: 30}]}}]
  """
launcher.overrides = ["features.counter.settings.start": 7]
launcher.arguments = [
  .operand("OWNER", sets: "features.planner.settings.owner", help: "Whose day it is."),
  .option("--limit", placeholder: "N", sets: "features.planner.settings.limit", help: "The most jobs."),
  .flag("--default", sets: "features.planner.settings.default", help: "Plan as usual."),
]
launcher.handlers.register(Location.Current.self) { _, _ in Location(latitude: 59.9, longitude: 10.7) }
launcher.backends += [
  LineBackend(), OutlineBackend(), WrappingBackend(LineBackend()), WrappingBackend(TerminalBackend()),
  WrappingBackend(HeadlessBackend()), WrappingBackend(JSONStreamBackend()),
]
launcher.main()
