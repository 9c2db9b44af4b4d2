id: temperature
name: Temperature
version: 1.0.0
summary: Converts between Celsius and Fahrenheit.
api: 1
feature: Temperature
