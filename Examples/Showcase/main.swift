import CRUDPlugin
import CellsPlugin
import CircleDrawerPlugin
import CounterPlugin
import FacetApp
import FacetDesktop
import FacetWeb
import FlightBookerPlugin
import GalleryPlugin
import Lines
import StaticHTML
import TemperaturePlugin
import TimerPlugin

var launcher = Launcher(
  name: "showcase", plugins: [.counter, .temperature, .flights, .timer, .crud, .circles, .cells, .gallery])
launcher.version = "1.0.0"
launcher.summary = "Shows the seven 7GUIs tasks and a gallery of widgets."
launcher.backends += [WebBackend(), DesktopBackend(), HTMLBackend(), LinesBackend()]
launcher.commands = Launcher.Command.all
launcher.main()
