features:
  counter:
  temperature:
  flights:
  timer:
  crud:
  circles:
  cells:

pages:
  - {title: Counter, layout: counter}
  - {title: Temperature, layout: temperature}
  - {title: Flights, layout: flights}
  - {title: Timer, layout: timer}
  - {title: CRUD, layout: crud}
  - {title: Circles, layout: circles}
  - {title: Cells, layout: cells}
