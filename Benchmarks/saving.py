#!/usr/bin/env python3
"""saving.py FACET [ITEMS...]: how much of a todo list's constant change `kill -9` loses, as Markdown rows."""

import json
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bench import row
from terminal import write_config

KILLS = 40


def send(action: str, **arguments: object) -> bytes:
    parameters = {"feature": "todo", "action": action, "args": arguments}
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": "send", "params": parameters}).encode() + b"\n"


def fill(command: list[str], database: Path, count: int) -> None:
    subprocess.run(command, input=send("add", title="0"), stdout=subprocess.DEVNULL, check=True)
    items = [
        {"id": id, "title": f"Item {id} of a long list", "completed": False} for id in range(1, count + 1)
    ]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE state SET json = ?", [json.dumps({"items": items, "lastID": count})])


def milliseconds_lost(command: list[str], database: Path, seconds: float) -> float:
    """Renames an item to 0, 1, 2… Returns the age, at the kill, of the first answered name not saved."""
    answered: list[float] = []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as facet:
        assert facet.stdin and facet.stdout
        while not answered or time.monotonic() < answered[0] + seconds:
            facet.stdin.write(send("rename", id=1, title=f"{facet.pid} {len(answered)}"))
            assert b'"result"' in facet.stdout.read(1 << 16)
            answered.append(time.monotonic())
            time.sleep(0.001)
        facet.kill()
        killed = time.monotonic()
    with closing(sqlite3.connect(database)) as connection:
        title = json.loads(connection.execute("SELECT json FROM state").fetchone()[0])["items"][0]["title"]
    writer, _, number = title.partition(" ")
    lost = answered[int(number) + 1 :] if writer == str(facet.pid) else answered
    return (killed - lost[0]) * 1000 if lost else 0


def main() -> None:
    generator = random.Random(1)
    for count in [int(word) for word in sys.argv[2:]] or [100, 10_000, 50_000]:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            config = write_config(folder, {"todo": {}})
            command = [sys.argv[1], "--backend", "json", "--config", str(config), "--state-dir", name]
            database = folder / "state.sqlite"
            fill(command, database, count)
            losses = [milliseconds_lost(command, database, generator.uniform(0.6, 1.2)) for _ in range(KILLS)]
        figure = f"{statistics.median(losses):.0f} ms, {max(losses):.0f} ms"
        row(f"Changes lost to a kill at {count:,} todo items: median and worst of {KILLS}", figure)


if __name__ == "__main__":
    main()
