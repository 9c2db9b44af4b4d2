name: A CSV file is a table to filter
config: sales.yaml
live: [process]
steps:
  - see: [Lisbon, "12950.00", Tallinn]
  - type: "/osl\n"
  - state: {sales: {count: 1, row: {city: Oslo}}}
