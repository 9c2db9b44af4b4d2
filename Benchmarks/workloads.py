"""A board for each kind of data, at any size. Each shows MARK once it has loaded."""

import json
import random
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

MARK = "Zebulon"
WORDS = ["request", "served", "cache", "user", "payment", "queued", "retry", "timeout", "upstream", "closed"]
Feature = dict[str, object]


@dataclass(frozen=True)
class Workload:
    name: str
    usual_size: int
    make: Callable[[Path, int], Feature]
    # Whether Down changes the screen.
    scrolls: bool = True


def records(count: int) -> list[dict[str, object]]:
    chance = random.Random(count)
    return [
        {
            "name": f"pod-{number}" if number else MARK,
            "ready": chance.random() < 0.9,
            "restarts": chance.randrange(1000),
            "memory": f"{chance.randrange(4000)}Mi",
            "note": " ".join(chance.choices(WORDS, k=6)),
        }
        for number in range(count)
    ]


def lines(count: int, separator: str) -> str:
    rows = records(count)
    return "".join(separator.join(map(str, row)) + "\n" for row in [rows[0], *(r.values() for r in rows)])


def printed(folder: Path, text: str, **settings: object) -> Feature:
    (folder / "data").write_text(text)
    return {"plugin": "command", "settings": {"run": ["cat", str(folder / "data")], **settings}}


def read(plugin: str, folder: Path, text: str, **settings: object) -> Feature:
    (folder / "data").write_text(text)
    return {"plugin": plugin, "settings": {"path": str(folder / "data"), **settings}}


def json_lines(count: int) -> str:
    return "".join(json.dumps(row) + "\n" for row in records(count))


def database(folder: Path, count: int) -> Feature:
    with closing(sqlite3.connect(folder / "data.db")) as connection, connection:
        connection.execute("create table pods (name, ready, restarts, memory, note)")
        rows = (list(row.values()) for row in records(count))
        connection.executemany("insert into pods values (?, ?, ?, ?, ?)", rows)
    return {"plugin": "sql", "settings": {"database": str(folder / "data.db"), "query": "select * from pods"}}


def chart(folder: Path, count: int) -> Feature:
    chance = random.Random(count)
    series = [
        {"name": name, "points": [[1.7e9 + 15 * step, 100 * chance.random()] for step in range(count)]}
        for name in [MARK, *WORDS]
    ]
    return printed(folder, json.dumps(series), format="json", show="chart", label=".name", points=".points")


def readings(show: str) -> Callable[[Path, int], Feature]:
    return lambda folder, count: printed(
        folder, lines(count, ","), format="csv", show=show, label="name", value="restarts"
    )


def document(folder: Path, count: int) -> Feature:
    blocks = (f"## Part {number}\n\nSome *words*.\n\n- one\n- two\n\n" for number in range(count))
    return read("markdown", folder, f"# {MARK}\n\n" + "".join(blocks))


WORKLOADS = [
    Workload("log", 100_000, lambda at, n: read("logs", at, lines(n, " "))),
    Workload("JSON log", 20_000, lambda at, n: read("logs", at, json_lines(n), format="jsonl")),
    Workload("text", 2_000, lambda at, n: printed(at, lines(n, " "))),
    Workload("CSV", 10_000, lambda at, n: printed(at, lines(n, ","), format="csv", show="table")),
    Workload("JSON", 10_000, lambda at, n: printed(at, json.dumps(records(n)), format="json", show="table")),
    Workload("JSON text", 10_000, lambda at, n: printed(at, json.dumps({"a": records(n)}), format="json")),
    Workload("SQL", 10_000, database),
    Workload("chart", 500, chart, scrolls=False),
    Workload("bars", 40, readings("bars"), scrolls=False),
    Workload("stat", 12, readings("stat"), scrolls=False),
    Workload("gauges", 12, readings("gauge"), scrolls=False),
    Workload("Markdown", 14_000, document),
    Workload(
        "choice",
        200,
        lambda _, n: {"plugin": "choice", "settings": {"options": [row["name"] for row in records(n)]}},
        scrolls=False,
    ),
]
