import FacetApp
import ShelfPlugin

var launcher = Launcher(name: "shelf", plugins: [.shelf])
launcher.summary = "Keeps a list of books to read."
launcher.commands = [.generate, .preview, .test, .explore]
launcher.main()
