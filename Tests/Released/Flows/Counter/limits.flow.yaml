name: The count stops at the largest and the smallest integer
config: {features: {counter: }}
steps:
  - send: {action: set, args: {value: 9223372036854775807}}
  - press: "+"
  - see: "Count: 9223372036854775807"
  - send: {action: set, args: {value: -9223372036854775808}}
  - press: "-"
  - see: "Count: -9223372036854775808"
