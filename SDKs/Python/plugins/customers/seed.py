"""Writes a database of made-up companies: seed.py [FILE [COUNT]]."""

import sqlite3
import sys
from contextlib import closing

COLOURS = ["Amber", "Azure", "Coral", "Indigo", "Ivory", "Olive", "Slate"]
TRADES = ["Bakery", "Cycles", "Freight", "Optics", "Print", "Textiles"]

path = sys.argv[1] if len(sys.argv) > 1 else "customers.db"
count = int(sys.argv[2]) if len(sys.argv) > 2 else 20_000
rows = (
    (f"{COLOURS[n % 7]} {TRADES[n % 6]} {n}", f"office{n}@example.test", "free" if n % 3 else "pro")
    for n in range(1, count + 1)
)
with closing(sqlite3.connect(path)) as database, database:
    database.execute("create table customers (id integer primary key, name text, email text, plan text)")
    database.executemany("insert into customers (name, email, plan) values (?, ?, ?)", rows)
