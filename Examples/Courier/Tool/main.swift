import CourierPlugin
import FacetApp
import FacetWeb

let settings = "features.courier.settings"

var launcher = Launcher(name: "courier", plugins: [.courier])
launcher.version = "1.0.0"
launcher.summary = "Writes, sends and keeps HTTP requests."
launcher.backends.append(WebBackend())
launcher.allowsSecondInstance = true
launcher.arguments = [
  .option("-H", placeholder: "HEADER", sets: "\(settings).headers", help: "Add it to every request.").list,
  .option(
    "--timeout", placeholder: "30s", sets: "\(settings).timeout", help: "Wait this long for a response."),
]
launcher.commands = [
  .workspace(
    "pick", summary: "Choose a saved request below the prompt, and print its response.",
    overrides: [
      "inline": 10, "\(settings).pick": true, "features.courier.keys": ["send": [], "save": [], "new": []],
    ],
    arguments: launcher.arguments, savesState: false),
  .check, .test, .explore, .completions,
]
launcher.main()
