import FacetKernel
import FacetScreen

/// One run of a flow's workspace, from its start to a restart, with the front end that shows it.
///
/// Its effects run, and its time passes, only when it is asked. One thread uses it.
package protocol Stage: AnyObject {
  /// Does one input, if the run still takes any, and lets the workspace come to rest.
  typealias Act = (_ input: () throws -> Void) throws -> Void

  /// The viewer whose turn it is.
  var viewer: Viewer { get }
  /// Where the pointer last was put, as fractions of the screen's width and height.
  var pointer: [Double]? { get }
  /// Hears what is copied from a control.
  var onCopy: (_ text: String, _ feature: String) -> Void { get set }

  /// Gives a participant the turn, and a viewer if they have none. The first call is for the first.
  func turn(to participant: Participant) throws
  /// Returns once nothing more can happen without an input or the passing of time, and all is drawn.
  func settle() throws
  /// Lets virtual time pass. Only the last moment is drawn.
  func advance(by duration: Duration) throws
  /// Why a step means nothing here, if it does not.
  func reasonToSkip(_ kind: Step.Kind) -> String?
  /// Passes each input of a gesture to `act`.
  func perform(_ gesture: Gesture, act: Act) throws
  /// What the viewer's screen shows now.
  func read() throws -> any ScreenReading
  /// The screen as a report shows it. One that is no text has these secrets covered.
  func picture(concealing secrets: Redaction) throws -> Picture?
  /// Stops the features and saves their state.
  func shutDown() throws
}

/// Where flows are played, if not on a terminal's cells. It lasts for all the flows of a command.
package protocol Venue: AnyObject {
  var medium: Medium { get }
  /// What a report calls it, such as `firefox`.
  var name: String { get }

  /// Gets ready for a flow. What it throws is no fault of that flow's, and ends the command.
  func prepare() throws
  /// Starts the features.
  func makeStage(
    _ factory: WorkspaceFactory, size: Size, simulation: Simulation, options: Workspace.Options
  ) throws -> any Stage
  /// Ends what it has started, and removes its files.
  func close()
}

/// A backend on which `test --on` can play flows. It is public so that the web backend can be one, and is not API.
public protocol FlowBackend: Backend {
  /// What plays them.
  var flowPlayer: FlowPlayer { get }
}

/// What a ``FlowBackend`` offers.
public struct FlowPlayer: Sendable {
  /// Checks that its programs are installed, but starts none. Throws what a user should do about it.
  package let makeVenue: @Sendable (_ browser: String?, _ environment: [String: String]) throws -> any Venue

  package init(makeVenue: @escaping @Sendable (String?, [String: String]) throws -> any Venue) {
    self.makeVenue = makeVenue
  }
}
