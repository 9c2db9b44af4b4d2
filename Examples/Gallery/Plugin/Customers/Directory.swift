import FacetUI

struct Customer: Codable, Equatable, Identifiable {
  let id: Int
  var name = ""
  var plan = "Free"
  var isInvoiced = false
  var seats = 1
}

struct CountCustomers: OwnRequest {
  static let capability = "customers"

  func perform() -> Int { Directory.count }
}

struct ListCustomers: OwnRequest {
  static let capability = "customers"
  let offset: Int
  let limit: Int

  func perform() async -> [Customer] { await Directory.shared.customers(in: offset..<offset + limit) }
}

struct SaveCustomer: OwnRequest {
  static let capability = "customers"
  let customer: Customer

  func perform() async -> Done {
    await Directory.shared.save(customer)
    return Done()
  }
}

/// Stands in for a database: its rows are made up, and changes to them last for the run.
private actor Directory {
  static let shared = Directory()
  static let count = 200_000

  private var changed: [Int: Customer] = [:]

  func customers(in range: Range<Int>) -> [Customer] {
    range.clamped(to: 0..<Self.count).map {
      changed[$0 + 1] ?? Customer(id: $0 + 1, name: "Customer \($0 + 1)")
    }
  }

  func save(_ customer: Customer) { changed[customer.id] = customer }
}
