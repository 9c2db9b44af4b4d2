name: Finding, editing and deleting a customer
config: config.yaml
fixtures: fixtures
always:
  - holds: customers.table.count <= 60
steps:
  - see: 1 of 60
  - type: "coral freight\n"
  - see: 1 of 2
  - press: [down, e]
  - see: Customer 44
  - press: [tab, end, shift+home, backspace]
  - type: "nowhere\n"
  - see: Must be an email address
  - type: "@example.test\n"
  - state: {customers: {table: {row: {id: 44, email: nowhere@example.test}}}}
  - press: [d, enter]
  - see: 2 of 2
  - press: d
  - see: Delete Coral Freight 44 (nowhere@example.test)?
  - tap: Delete
  - see: 1 of 1
  - restart
  - see: 1 of 59
