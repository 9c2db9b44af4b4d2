id: customers
name: Customers
version: 1.0.0
summary: Finds, edits and deletes the customers in an SQLite file.
api: 1
command: [python3, main.py]
watch: [main.py]
scope: viewer
settings:
  database: {type: path, default: customers.db, help: The file that seed.py writes.}
actions:
  edit: {key: e, help: Change the customer., args: {}}
  delete: {key: d, help: Remove the customer., args: {}}
