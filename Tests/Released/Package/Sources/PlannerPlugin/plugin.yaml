id: planner
name: Planner
version: 1.2.0
summary: Plans a day.
api: 1
feature: Planner
persist: true
capabilities: [host, storage, calendar]
settings:
  owner: {type: string, default: Ada, help: Whose day it is.}
  day-length: {type: duration, default: 8h, min: 1h, max: 1d}
  limit: {type: int, default: 5, min: 1}
  pace: {type: number, default: 1.5}
  clock: {type: enum, values: [24h, twelve_hours], default: 24h}
  default: {type: bool, default: false}
  folder: path
  hook: command
  token: {type: string, secret: true}
  labels: {type: map, items: string, default: {}}
  extra: any
  breaks:
    type: list
    default: []
    items:
      type: object
      fields:
        name: {type: string, required: true}
        length: {type: duration, default: 15m}
actions:
  add: {help: Add a job.}
  count: {help: Say how many jobs there are., returns: int}
  find: {key: [f, ctrl+f], help: Look for a meeting.}
  show: {help: Go to a tab.}
  leave: {key: x, repeats: false, help: Print the jobs and exit.}
