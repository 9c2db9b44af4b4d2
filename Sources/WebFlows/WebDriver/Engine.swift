import FacetSystem
import FacetWorkspace

/// A browser that flows can be played in, and how its WebDriver server is started.
enum Engine: String, CaseIterable {
  case chromium, firefox, webkit

  /// A program that must be on the `PATH`.
  private struct Need {
    let name: String
    let remedy: String
  }

  /// The longest side of a window, in pixels.
  static let sideLimit = 2_400

  /// Throws, naming the package, if one of its programs is missing.
  func checkInstalled(along searchPath: String) throws(FacetError) {
    for need in needs where Self.locate(need.name, along: searchPath) == nil {
      throw FacetError(.unavailable, "\(self) needs \(need.name), which is not on the PATH; \(need.remedy)")
    }
  }

  func command(port: Int) -> [String] {
    switch self {
    case .chromium: return ["chromedriver", "--port=\(port)"]
    case .firefox: return ["geckodriver", "--port=\(port)", "--websocket-port=0"]
    case .webkit:
      // It has no headless mode, and on the user's display would take their focus and their clipboard.
      let side = Self.sideLimit + 200
      return [
        "xvfb-run", "--auto-servernum", "--server-args=-screen 0 \(side)x\(side)x24", "WebKitWebDriver",
        "--port=\(port)",
      ]
    }
  }

  func capabilities(along searchPath: String) -> Value.Object {
    switch self {
    case .chromium:
      let flags = [
        "--headless=new", "--lang=en-US", "--disable-smooth-scrolling", "--disable-dev-shm-usage",
        "--no-proxy-server",
      ]
      // Its sandbox refuses root, whom a container often has.
      let arguments = flags + (geteuid() == 0 ? ["--no-sandbox"] : [])
      return ["goog:chromeOptions": ["args": .array(arguments.map(Value.string))]]
    case .firefox:
      var options: Value.Object = ["args": ["-headless"], "prefs": ["general.smoothScroll": false]]
      // The driver finds it by itself only under its usual name.
      if Self.locate("firefox", along: searchPath) == nil {
        options["binary"] = Self.locate("firefox-esr", along: searchPath).map(Value.string)
      }
      return ["moz:firefoxOptions": .object(options)]
    case .webkit: return [:]
    }
  }

  /// What to install if the driver finds no browser.
  var browserPackage: String {
    switch self {
    case .chromium: "chromium"
    case .firefox: "firefox-esr"
    case .webkit: "webkit2gtk-driver"
    }
  }

  private var needs: [Need] {
    switch self {
    case .chromium:
      [
        Need(
          name: "chromedriver",
          remedy: "install the package chromium-driver (Debian) or chromedriver (Homebrew)")
      ]
    case .firefox:
      [
        Need(
          name: "geckodriver",
          remedy: "install the package geckodriver (conda-forge, Homebrew or cargo), and firefox-esr (Debian)"
        )
      ]
    case .webkit:
      [
        Need(name: "WebKitWebDriver", remedy: "install the package webkit2gtk-driver (Debian)"),
        Need(name: "xvfb-run", remedy: "install the packages xvfb and xauth (Debian)"),
      ]
    }
  }

  private static func locate(_ name: String, along searchPath: String) -> String? {
    let candidates = searchPath.split(separator: ":").map { FilePath.join(String($0), name) }
    return candidates.first { FileSystem.isRegularFile($0) && access($0, X_OK) == 0 }
  }
}
