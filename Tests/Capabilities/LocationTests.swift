import FacetCapabilities
import Testing

@testable import FacetKernel

struct LocationTests {
  let live = LiveCapabilities(variables: [:])

  @Test func theLocationIsTheOneGiven() async throws {
    let handlers = live.handlers(location: Location(latitude: 1.5, longitude: -2))
    let answer = try await handlers.respond(to: Call(feature: "one", request: Location.current))
    #expect(try answer.value == ["latitude": 1.5, "longitude": -2])
  }

  @Test func withoutOneItIsUnavailable() async {
    #expect(await live.failure(of: Location.current)?.code == .unavailable)
  }
}
