#!/usr/bin/env python3
"""costs.py FACET: holds the instructions, allocations and peak heap of common work to their budgets.

Counts, unlike times, are the same on a slow or a busy machine. It needs valgrind and a release build.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from bench import DOWN, log_lines, send_lines
from terminal import Terminal, facet_command, write_config

Cost = tuple[float, ...]
# Runs a command to its end, with the given words before it.
Run = Callable[[list[str]], None]
# Given the program and a folder, counts some kinds of work.
Measure = Callable[[str, Path], Iterator[tuple[str, Cost]]]

# Thousands of instructions, and allocations: about a fifth over what x86-64 takes.
# A burst and a list's start have room for two more frames, as their input may come in pieces. Filters and
# sends have room for the extra turns of a slow machine, as the host divides their work by the clock.
BUDGETS: dict[str, Cost] = {
    "counter: start and quit": (5_600, 2_300),
    "counter: key": (190, 90),
    "counter: 1,000 keys at once": (2_100, 300),
    "list: start and quit": (24_000, 4_500),
    "list: key": (820, 165),
    "list: 1,000 keys at once": (4_500, 900),
    "filtering 1,000 plain lines": (650, 100),
    "filtering 1,000 coloured lines": (1_550, 100),
    "send": (33, 10),
    "send with new arguments": (57, 22),
    "opening 100 KB of Markdown": (140_000, 100_000),
    "opening 100 KB of JSON as text": (15_500, 7_100),
}

# KiB of heap at its fullest: about a quarter over what x86-64 takes.
HEAP_BUDGETS: dict[str, Cost] = {
    "counter": (700,),
    "list of 100,000 lines": (12_000,),
    "500 KB of Markdown": (6_300,),
    "500 KB of JSON as text": (9_600,),
}

# By chance, a busy machine may cut input into more pieces than the budgets allow for.
ATTEMPTS = 4

MARKDOWN: dict[str, object] = {"markdown": {"settings": {"path": "data"}}}
JSON: dict[str, object] = {"command": {"settings": {"run": "cat $FACET_FOLDER/data", "format": "json"}}}
DOCUMENTS = {"Markdown": MARKDOWN, "JSON as text": JSON}
COUNTER: dict[str, object] = {"counter": {}}
LIST: dict[str, object] = {"logs": {"settings": {"path": "log"}}}


def counted(folder: Path, run: Run) -> Cost:
    out = folder / "profile"
    run(["valgrind", "-q", "--tool=callgrind", "--compress-strings=no", f"--callgrind-out-file={out}"])
    profile = out.read_text(errors="replace")
    allocations = re.findall(r"^cfn=(?:malloc|calloc)\ncalls=(\d+)", profile, re.MULTILINE)
    return int(re.findall(r"^totals: (\d+)", profile, re.MULTILINE)[0]) / 1000, sum(map(int, allocations))


def peak_heap(folder: Path, run: Run) -> Cost:
    out = folder / "heap"
    run(["valgrind", "-q", "--tool=massif", "--depth=1", f"--massif-out-file={out}"])
    return (max(map(int, re.findall(r"^mem_heap_B=(\d+)", out.read_text(), re.MULTILINE))) / 1024,)


def each(more: Cost, fewer: Cost, count: int) -> Cost:
    return (more[0] - fewer[0]) / count, (more[1] - fewer[1]) / count


def in_terminal(facet: str, config: Path, loaded: bytes, presses: list[bytes]) -> Run:
    def run(valgrind: list[str]) -> None:
        with Terminal(valgrind + facet_command(facet, config)) as terminal:
            terminal.await_text(loaded)
            for keys in presses:
                terminal.drain(0.01)
                os.write(terminal.near, keys)
                terminal.await_output()
            os.write(terminal.near, b"q")
            terminal.await_exit()

    return run


def over_json(facet: str, config: Path, requests: bytes) -> Run:
    def run(valgrind: list[str]) -> None:
        command = valgrind + facet_command(facet, config, "--backend", "json")
        answers = subprocess.run(command, input=requests, capture_output=True, check=True).stdout
        assert answers.count(b'"result"') == requests.count(b"\n"), answers[-300:]

    return run


def as_text(facet: str, config: Path) -> Run:
    def run(valgrind: list[str]) -> None:
        command = valgrind + facet_command(facet, config, "--backend", "headless")
        assert b"loaded" in subprocess.run(command, capture_output=True, check=True).stdout

    return run


def keys(facet: str, folder: Path) -> Iterator[tuple[str, Cost]]:
    (folder / "log").write_text(log_lines(100_000))
    uses = [("counter", COUNTER, b"Count: 0", b"+"), ("list", LIST, b"row 0000040", DOWN)]
    for name, features, loaded, key in uses:
        config = write_config(folder, features)
        start, warm, paced, burst = (
            counted(folder, in_terminal(facet, config, loaded, presses))
            for presses in ([], [key * 100], [key * 100, *[key] * 50], [key * 100, key * 1000])
        )
        yield f"{name}: start and quit", start
        yield f"{name}: key", each(paced, warm, 50)
        yield f"{name}: 1,000 keys at once", each(burst, warm, 1)


def filters(facet: str, folder: Path) -> Iterator[tuple[str, Cost]]:
    def filtered(text: str) -> Cost:
        params = {"feature": "logs", "action": "filter", "args": {"text": text}, "wait": True}
        request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "send", "params": params}) + "\n"
        rest = '{"jsonrpc": "2.0", "id": 2, "method": "ping", "params": {"wait": true}}\n'
        return counted(folder, over_json(facet, config, (request + rest).encode()))

    config = write_config(folder, LIST)
    for name, word in [("plain", "row"), ("coloured", "\x1b[32mряд\x1b[0m")]:
        (folder / "log").write_text(log_lines(100_000).replace("row", word))
        yield f"filtering 1,000 {name} lines", each(filtered("12345"), filtered(""), 100)


def sends(facet: str, folder: Path) -> Iterator[tuple[str, Cost]]:
    config = write_config(folder, COUNTER)
    for name, varied in [("send", False), ("send with new arguments", True)]:
        fewer, more = (
            counted(folder, over_json(facet, config, send_lines(count, varied))) for count in (100, 2_100)
        )
        yield name, each(more, fewer, 2_000)


def opening(facet: str, folder: Path, features: dict[str, object], hundreds_of_kb: int) -> Run:
    markdown = "loaded *at* last\n\n- a\n\n" * 4_348 * hundreds_of_kb
    records = json.dumps({"a": [{"loaded": 100}] * 5_882 * hundreds_of_kb})
    (folder / "data").write_text(markdown if features is MARKDOWN else records)
    return as_text(facet, write_config(folder, features))


def documents(facet: str, folder: Path) -> Iterator[tuple[str, Cost]]:
    for name, features in DOCUMENTS.items():
        fewer, more = (counted(folder, opening(facet, folder, features, size)) for size in (1, 3))
        yield f"opening 100 KB of {name}", each(more, fewer, 2)


def heaps(facet: str, folder: Path) -> Iterator[tuple[str, Cost]]:
    def shown(features: dict[str, object], loaded: bytes) -> Cost:
        return peak_heap(folder, in_terminal(facet, write_config(folder, features), loaded, []))

    (folder / "log").write_text(log_lines(100_000))
    yield "counter", shown(COUNTER, b"Count: 0")
    yield "list of 100,000 lines", shown(LIST, b"row 0000040")
    for name, features in DOCUMENTS.items():
        yield f"500 KB of {name}", peak_heap(folder, opening(facet, folder, features, 5))


def over_budget(facet: str, measure: Measure, budgets: dict[str, Cost]) -> list[str]:
    """Prints a row for each count, and returns the work that was over its budget in every attempt."""
    passed: set[str] = set()
    for _ in range(ATTEMPTS):
        with tempfile.TemporaryDirectory() as folder:
            costs = {name: cost for name, cost in measure(facet, Path(folder)) if name not in passed}
        for name, cost in costs.items():
            pairs = list(zip(cost, budgets[name], strict=True))
            print(f"| {name} | " + " | ".join(f"{used:,.0f} ({most:,})" for used, most in pairs) + " |")
            if all(used <= most for used, most in pairs):
                passed.add(name)
        if passed >= costs.keys():
            break
    return [name for name in costs if name not in passed]


def main() -> None:
    facet = os.path.abspath(sys.argv[1])
    over = []
    print("| Work | Thousands of instructions (budget) | Allocations (budget) |\n| --- | --: | --: |")
    for measure in (keys, filters, sends, documents):
        over += over_budget(facet, measure, BUDGETS)
    print("\n| Shown | KiB of heap at its fullest (budget) |\n| --- | --: |")
    over += over_budget(facet, heaps, HEAP_BUDGETS)
    if over:
        sys.exit(
            f"over budget: {'; '.join(over)}. Profile it with valgrind, or raise the budget and say why."
        )


if __name__ == "__main__":
    main()
