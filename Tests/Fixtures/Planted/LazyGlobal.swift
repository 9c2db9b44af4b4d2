import FacetLibc
import FacetSystem
import FacetUI

/// Has no bug of its own. Another thread asks for its lazy global while an update is working that out.
struct LazyGlobal: PlantedFeature {
  private static let answer: Int = {
    try? WorkerThread.start { _ = Self.answer }
    usleep(200_000)
    return 42
  }()

  let initialState = 0

  init(isMended: Bool) {}

  func update(_ state: inout Int, _ action: Bool) -> Effect<Bool> {
    state = Self.answer
    return .none
  }

  func view(_ state: Int, send: Send<Bool>) -> some View {
    Text("\(state)")
    Button("Read") { send(true) }
  }
}
