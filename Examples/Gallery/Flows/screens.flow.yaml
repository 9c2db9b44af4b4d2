name: A row leads to a form, which checks its fields, asks, and keeps them if saving fails
config: {features: {gallery: {settings: {tab: screens}}}}
stubs:
  - {capability: customers, operation: countCustomers, result: 2}
  - capability: customers
    operation: listCustomers
    result:
      - {id: 1, name: North, plan: Free, isInvoiced: false, seats: 1}
      - {id: 2, name: South, plan: Team, isInvoiced: true, seats: 5}
  - {capability: customers, operation: saveCustomer, answers: [{error: the directory is locked}, {result: {}}]}
steps:
  - tap: South
  - press: enter
  - see: [Customers /, No. 2]
  - press: [end, shift+home, backspace, enter]
  - see: This is required.
  - type: West
  - not_see: This is required.
  - tap: Plan
  - tap: Free
  - tap: Invoiced
  - tap: Save
  - tap: Change
  - see: [the directory is locked, West]
  - tap: Save
  - tap: Change
  - not_see: No. 2
  - requested: {capability: customers, match: {customer: {id: 2, name: West, plan: Free, isInvoiced: false}}, times: 2}
  - requested: {capability: customers, operation: listCustomers, times: 2}
  - press: i
  - see: There are 2 customers.
  - press: esc
  - see: North
