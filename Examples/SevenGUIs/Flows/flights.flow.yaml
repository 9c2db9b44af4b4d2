name: Only a sensible flight can be booked
config: ../config.yaml
steps:
  - page: Flights
  - see: [● one-way flight, {regex: '(?s)04\.04\.2014.*04\.04\.2014'}]

  # Tab passes over the return date, which is disabled.
  - press: [tab, tab, enter]
  - see: You have booked a one-way flight on 04.04.2014.
  - tap: OK

  - tap: {id: start}
  - press: [end, backspace]
  - see: Write a date as DD.MM.YYYY.
  - see: ✗
    only: terminal
  - click: "[ Book ]"
  - not_see: You have booked

  - tap: {id: start}
  - type: "5"
  - not_see: [✗, Write a date]
  - tap: return flight
  - see: The return is before the start.
  - click: "[ Book ]"
  - not_see: You have booked

  # A malformed return date matters only while it is enabled.
  - tap: {id: return}
  - press: [end, backspace]
  - see: Write a date
  - see: ✗
    only: terminal
  - tap: one-way flight
  - not_see: [✗, Write a date]

  # The same day will do.
  - tap: return flight
  - tap: {id: return}
  - type: "5"
  - tap: Book
  - see: You have booked a return flight on 04.04.2015
  - state: {flights: {confirmation: "You have booked a return flight on 04.04.2015, coming back on 04.04.2015."}}
