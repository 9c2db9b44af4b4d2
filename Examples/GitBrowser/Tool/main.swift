import CommitsPlugin
import DiffPlugin
import FacetApp

var launcher = Launcher(name: "git-browser", plugins: [.commits, .diff])
launcher.version = "1.0.0"
launcher.summary =
  "Browses a repository's commits, and prints the hash of the one that you choose with Enter."
launcher.config = """
  features:
    commits:
    diff:
  pages:
    - title: Log
      layout: {column: [{feature: commits, weight: 2}, {feature: diff, weight: 3}]}
  """
launcher.arguments = [
  .operand("REVISION", sets: "features.commits.settings.revision", help: "Where to start, or a range."),
  .option(
    "--repository", placeholder: "DIR", sets: "features.commits.settings.repository",
    help: "Browse this repository, not the one here."),
  .option(
    "--limit", placeholder: "N", sets: "features.commits.settings.limit", help: "List at most N commits."),
]
launcher.commands = [.test, .explore]
launcher.main()
