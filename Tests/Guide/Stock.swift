import FacetUI

/// The products that are running out, from an SQLite file or a PostgreSQL server.
struct Stock: Model {
  struct Product: Codable, Equatable {
    var name: String
    var count: Int
  }

  struct State: Codable, Equatable {
    var products = Loadable<[Product]>()
  }

  enum Action: Codable { case listed(below: Int) }

  let database: String
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .listed(let limit):
      return load(\.products) { context in
        let statement = SQL.Statement(
          "select name, count from products where count < $1", parameters: [.int(limit)])
        let table = try await context.request(SQL.query(statement, on: database))
        return table.rows.map { cells in Product(name: cells[0].string ?? "", count: cells[1].int ?? 0) }
      }
    }
  }
}
