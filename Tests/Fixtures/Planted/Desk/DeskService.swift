import FacetUI

struct Team: Codable, Equatable, Identifiable {
  let id: Int
  let name: String
}

struct Ticket: Codable, Equatable, Identifiable {
  let id: Int
  let title: String
}

struct FindTeams: Request {
  typealias Response = [Team]
  static let capability = "desk"
  let text: String
}

struct ListTickets: Request {
  typealias Response = [Ticket]
  static let capability = "desk"
  let team: Int
}

struct CreateTicket: Request {
  typealias Response = Done
  static let capability = "desk"
  let title: String
  let hoursEach: Int
}

private actor FakeDesk {
  var titles = ["Printer jams", "Password reset", "Slow network", "Printer is out of ink"]

  func add(_ title: String) { titles.append(title) }
}

extension Handlers {
  package static func fakeDesk() -> Handlers {
    let desk = FakeDesk()
    var handlers = Handlers()
    handlers.register(ListTickets.self) { _, _ in await desk.titles.enumerated().map(Ticket.init) }
    handlers.register(CreateTicket.self) { ticket, _ in
      await desk.add(ticket.title)
      return Done()
    }
    handlers.register(FindTeams.self) { search, _ in
      ["Sales", "Support", "Labs"].enumerated().map(Team.init).filter {
        search.text.isEmpty || $0.name.contains(search.text)
      }
    }
    return handlers
  }
}
