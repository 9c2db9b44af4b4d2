name: One pane follows the cursor of another
config: linked.yaml
stubs:
  - capability: process
    result: {stdout: "city,orders,revenue\nLisbon,112,8400.50\nOslo,97,12950.00\n"}
steps:
  - see: [2 cities, 112 orders]
  - press: down
  - advance: 100ms
  - see: 97 orders brought in 12950.00.
