id: gadget
name: Gadget
summary: Uses time, chance, secrets and a capability of its own, for tests of flows and recordings.
api: 1
feature: Gadget
persist: true
capabilities: [http, storage, host, dice]
settings:
  address: {type: string, default: "stub:home", help: Where requests go.}
  token: {type: string, default: "", secret: true, help: Sent with each request.}
  bonus: {type: int, default: 0, help: Added to each roll.}
actions:
  roll: {key: ctrl+r, help: Roll a die.}
  stamp: {key: f2, help: Note the time and a new id.}
  toggleTimer: {key: ctrl+g, help: Start or stop noting ticks.}
  visit: {help: Count a visit in storage.}
  focusPassword: {help: Move the focus.}
  spin: {help: Send actions without end.}
