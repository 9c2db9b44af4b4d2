import FacetApp
import FacetLab
import FacetShapes

var launcher = Launcher(name: "fixtures", plugins: [.lab, .shapes])
launcher.commands = [.generate]
launcher.backends.append(Glance())
launcher.main()
