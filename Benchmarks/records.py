#!/usr/bin/env python3
"""records.py FACET [ROWS]: large tables beside sqlite3, DuckDB, sort, fzf and jq, as Markdown rows."""

import csv
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from bench import DOWN
from boards import await_text
from terminal import Terminal, facet_command, memory_mib, write_config

RUNS = 3
UP = b"\x1b[A"
TITLES = ["name", "status", "restarts", "memory", "cpu", "created", "note"]
WORDS = {
    "plain": ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot"],
    "quoted": ["alpha, then", 'say "bravo"', "charlie", "delta, or", "echo", "foxtrot"],
    "other scripts": ["альфа", "браво", "東京", "δέλτα", "Émile", "서울"],
}


def make_rows(count: int, words: list[str], extra: int = 0) -> Iterator[list[str]]:
    pick = random.Random(1)
    for number in pick.sample(range(count), count):
        created = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1.6e9 + pick.randrange(10**8)))
        yield [
            f"{pick.choice(words)}-{number}",
            pick.choice(["Running", "Pending", "Failed"]),
            str(pick.randrange(500)),
            f"{pick.randrange(1, 900)}{pick.choice(['Ki', 'Mi', 'Gi'])}",
            f"{pick.random() * 100:.2f}",
            created,
            f"{pick.choice(words)}_{pick.choice(words)}",
            *(str(pick.randrange(10**5)) for _ in range(extra)),
        ]


def best(work: Callable[[], object]) -> float:
    """The shortest of a few runs, in milliseconds."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        times.append((time.perf_counter() - start) * 1e3)
    return min(times)


def peer(*command: str, stdin: Path | None = None) -> float:
    def run() -> None:
        with open(stdin or os.devnull, "rb") as source:
            subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, check=True)

    return best(run)


class Client:
    """Facet on one file, driven through the JSON protocol."""

    def __init__(self, facet: str, path: Path, kind: str) -> None:
        settings = {"run": ["cat", str(path)], "format": kind, "show": "table"}
        config = write_config(path.parent, {"command": {"settings": settings}})
        self.command = facet_command(facet, config)
        self.process = subprocess.Popen(
            [*self.command, "--backend", "json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.count = self.call("get", view=False)["state"]["count"]

    def call(self, method: str, **params: object) -> Any:
        assert self.process.stdin and self.process.stdout
        request = {
            "jsonrpc": "2.0",
            "id": 1,
            "method": method,
            "params": {"feature": "command", "wait": True, **params},
        }
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        while "id" not in (reply := json.loads(self.process.stdout.readline())):
            pass
        return reply["result"]

    def timed(self, action: str, **args: str) -> float:
        start = time.perf_counter()
        self.call("send", action=action, args=args)
        return (time.perf_counter() - start) * 1e3

    def close(self) -> None:
        self.process.communicate()


def opening(facet: str, path: Path, kind: str, count: int) -> float:
    clients: list[Client] = []
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        clients.append(Client(facet, path, kind))
        times.append((time.perf_counter() - start) * 1e3)
        clients[-1].close()
    assert all(client.count == count for client in clients)
    return min(times)


def report(work: str, own: float, name: str, other: float, unit: str = "ms") -> None:
    print(f"| {work} | {own:,.0f} {unit} | {name}: {other:,.0f} {unit} | {own / other:.2f} |", flush=True)


def in_terminal(command: list[str]) -> tuple[float, float]:
    """The time to the first rows, and the longest that a key waits while the table is read and sorted."""
    start = time.perf_counter()
    with Terminal(command) as terminal:
        await_text(terminal, "restarts")
        first = (time.perf_counter() - start) * 1e3
        # Going only down would reach the end of the first rows, where a key has nothing to draw.
        keys = [(b"s" if n % 100 == 50 else b"") + (UP if n % 2 else DOWN) for n in range(1000)]
        waits = [terminal.key_microseconds(key) for key in keys]
    return first, max(waits) / 1e3


def separated(facet: str, path: Path, shape: str, count: int, word: str) -> float:
    own = opening(facet, path, "csv", count)
    report(f"Open CSV, {shape}", own, "sqlite3", peer("sqlite3", ":memory:", f".import --csv {path} t"))
    if shutil.which("duckdb"):
        report("", own, "DuckDB", peer("duckdb", "-c", f"create table t as from read_csv('{path}')"))
    client = Client(facet, path, "csv")
    report(
        "Its peak memory",
        memory_mib(client.process.pid, "VmHWM"),
        "the file",
        path.stat().st_size / 2**20,
        "MiB",
    )
    report("A poll that has not changed", min(client.timed("refresh") for _ in range(RUNS)), "the first", own)
    filters = [client.timed("filter", text=text) for text in [word, ""] * RUNS]
    report("Filter it", min(filters[::2]), "fzf", peer("fzf", "--exact", "--filter", word, stdin=path))
    keys = {"name": "-k1,1", "cpu": "-k5,5n", "created": "-k6,6"}
    sorts = [{title: client.timed("sort", column=title) for title in keys} for _ in range(RUNS)]
    for title, key in keys.items():
        report(
            f"Sort it by {title}",
            min(run[title] for run in sorts),
            "sort",
            peer("sort", "-t,", key, str(path)),
        )
    client.close()
    first, wait = in_terminal(client.command)
    print(f"| Its first rows; the slowest key meanwhile | {first:.0f} ms; {wait:.0f} ms | | |", flush=True)
    return own


def main(facet: str, count: int, folder: Path) -> None:
    print("| Work | Facet | Peer | Ratio |\n| --- | --- | --- | --- |")
    path = folder / "rows"
    shapes = [(shape, words, count, 0) for shape, words in WORDS.items()] + [
        ("wide", WORDS["plain"], count // 5, 53)
    ]
    times = {}
    for shape, words, rows, extra in shapes:
        with path.open("w", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(TITLES + [f"n{n}" for n in range(extra)])
            writer.writerows(make_rows(rows, words, extra))
        times[shape] = separated(facet, path, shape, rows, f"{words[4].lower()}-12")

    plain = list(make_rows(count, WORDS["plain"]))
    lines = [
        json.dumps(dict(zip(TITLES, [*row[:2], int(row[2]), row[3], float(row[4]), *row[5:]], strict=True)))
        for row in plain
    ]
    for kind, text, program in [
        ("jsonl", "\n".join(lines), "[.[]] | @tsv"),
        ("json", f"[{','.join(lines)}]", ".[] | [.[]] | @tsv"),
    ]:
        path.write_text(text)
        report(f"Open {kind}", opening(facet, path, kind, count), "jq", peer("jq", "-r", program, str(path)))
    widths = [max(len(row[n]) for row in [TITLES, *plain]) + 3 for n in range(len(TITLES))]
    path.write_text("".join("".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in [TITLES, *plain]))
    report("Open a printed table", opening(facet, path, "text", count), "its CSV", times["plain"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(
            os.path.abspath(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1_000_000, Path(scratch)
        )
