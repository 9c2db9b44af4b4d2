import FacetApp
import FacetLab
import FacetShapes

var launcher = Launcher(name: "fixtures", plugins: [.lab, .shapes])
launcher.commands = [.generate, .check, .config]
launcher.backends += [Glance(), Toolkit()]
launcher.main()
