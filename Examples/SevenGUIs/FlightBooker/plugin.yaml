id: flights
name: Flights
version: 1.0.0
summary: Books a one-way or a return flight.
api: 1
feature: FlightBooker
