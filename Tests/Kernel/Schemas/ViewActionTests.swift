import FacetKernel
import Testing

struct ViewActionTests {
  private enum RowAction: ViewAction {
    case loaded(String)
    case tapped

    var isEffectOnly: Bool { if case .loaded = self { true } else { false } }
  }

  private enum SilentAction: Codable { case tapped, loaded }
  private enum Shape: Codable { case dot, line }

  private indirect enum Action: ViewAction {
    case tick
    case drawn(Shape)
    case row(Int, RowAction)
    case silent(SilentAction)
    case batch([Action])

    var isEffectOnly: Bool {
      switch self {
      case .tick: true
      case .row(_, let action): action.isEffectOnly
      case .drawn, .silent, .batch: false
      }
    }
  }

  private let schema = Schema(of: Action.self)

  @Test func onlyWhatIsDeclaredIsOffered() {
    #expect(schema.viewActions.map(\.name) == ["drawn", "row", "batch"])
    #expect(schema.undeclaredActionTypes.map(\.last) == ["SilentAction"])
    #expect(Schema(of: Shape.self).viewActions == [])
  }

  @Test func aPrivateActionIsFoundAtAnyDepth() throws {
    guard case .union(let name, _) = schema else { throw FacetError(.failed, "no union") }
    func isOffered(_ action: Action) throws -> Bool {
      Schema.union(name, schema.viewActions).hasCases(of: try Value(encoding: action))
    }
    for action: Action in [.drawn(.line), .row(1, .tapped), .batch([.batch([.row(1, .tapped)])])] {
      #expect(try isOffered(action))
    }
    for action: Action in [.tick, .row(1, .loaded("")), .silent(.tapped), .batch([.batch([.tick])])] {
      #expect(try !isOffered(action))
    }
  }
}
