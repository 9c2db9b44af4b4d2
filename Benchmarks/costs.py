#!/usr/bin/env python3
"""costs.py FACET: counts the instructions and allocations of common work, and holds each to its budget.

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

Cost = tuple[float, float]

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


def counted(folder: Path, run: Callable[[list[str]], object]) -> Cost:
    """Gives `run` the words to put before a command, which it runs to its end."""
    out = folder / "profile"
    run(["valgrind", "-q", "--tool=callgrind", "--compress-strings=no", f"--callgrind-out-file={out}"])
    profile = out.read_text(errors="replace")
    allocations = re.findall(r"^cfn=(?:malloc|calloc)\ncalls=(\d+)", profile, re.MULTILINE)
    return int(re.findall(r"^totals: (\d+)", profile, re.MULTILINE)[0]) / 1000, sum(map(int, allocations))


def each(more: Cost, fewer: Cost, count: int) -> Cost:
    return (more[0] - fewer[0]) / count, (more[1] - fewer[1]) / count


def in_terminal(facet: str, config: Path, loaded: bytes, presses: list[bytes]) -> Cost:
    def run(callgrind: list[str]) -> None:
        with Terminal(callgrind + facet_command(facet, config)) as terminal:
            terminal.await_text(loaded)
            for keys in presses:
                terminal.drain(0.01)
                os.write(terminal.near, keys)
                terminal.await_output()
            os.write(terminal.near, b"q")
            terminal.await_exit()

    return counted(config.parent, run)


def over_json(facet: str, config: Path, requests: bytes) -> Cost:
    def run(callgrind: list[str]) -> None:
        command = callgrind + facet_command(facet, config, "--backend", "json")
        answers = subprocess.run(command, input=requests, capture_output=True, check=True).stdout
        assert answers.count(b'"result"') == requests.count(b"\n"), answers[-300:]

    return counted(config.parent, run)


def as_text(facet: str, config: Path) -> Cost:
    def run(callgrind: list[str]) -> None:
        command = callgrind + facet_command(facet, config, "--backend", "headless")
        assert b"loaded" in subprocess.run(command, capture_output=True, check=True).stdout

    return counted(config.parent, run)


def keys(facet: str, folder: Path) -> Iterator[tuple[str, Cost]]:
    (folder / "log").write_text(log_lines(100_000))
    uses: list[tuple[str, dict[str, object], bytes, bytes]] = [
        ("counter", {"counter": {}}, b"Count: 0", b"+"),
        ("list", {"logs": {"settings": {"path": "log"}}}, b"row 0000040", DOWN),
    ]
    for name, features, loaded, key in uses:
        config = write_config(folder, features)
        start, warm, paced, burst = (
            in_terminal(facet, config, loaded, presses)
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
        return over_json(facet, config, (request + rest).encode())

    config = write_config(folder, {"logs": {"settings": {"path": "log"}}})
    for name, word in [("plain", "row"), ("coloured", "\x1b[32mряд\x1b[0m")]:
        (folder / "log").write_text(log_lines(100_000).replace("row", word))
        yield f"filtering 1,000 {name} lines", each(filtered("12345"), filtered(""), 100)


def sends(facet: str, folder: Path) -> Iterator[tuple[str, Cost]]:
    config = write_config(folder, {"counter": {}})
    for name, varied in [("send", False), ("send with new arguments", True)]:
        fewer, more = (over_json(facet, config, send_lines(count, varied)) for count in (100, 2_100))
        yield name, each(more, fewer, 2_000)


def documents(facet: str, folder: Path) -> Iterator[tuple[str, Cost]]:
    def opened(features: dict[str, object], text: str) -> Cost:
        (folder / "data").write_text(text)
        return as_text(facet, write_config(folder, features))

    markdown: dict[str, object] = {"markdown": {"settings": {"path": "data"}}}
    fewer, more = (opened(markdown, "loaded *at* last\n\n- a\n\n" * 4_348 * size) for size in (1, 3))
    yield "opening 100 KB of Markdown", each(more, fewer, 2)
    command: dict[str, object] = {"command": {"settings": {"run": f"cat {folder}/data", "format": "json"}}}
    fewer, more = (opened(command, json.dumps({"a": [{"loaded": 100}] * 5_882 * size})) for size in (1, 3))
    yield "opening 100 KB of JSON as text", each(more, fewer, 2)


def main() -> None:
    over = []
    print("| Work | Thousands of instructions (budget) | Allocations (budget) |\n| --- | --: | --: |")
    for measure in (keys, filters, sends, documents):
        with tempfile.TemporaryDirectory() as folder:
            for name, cost in measure(os.path.abspath(sys.argv[1]), Path(folder)):
                pairs = list(zip(cost, BUDGETS[name], strict=True))
                print(f"| {name} | " + " | ".join(f"{used:,.0f} ({most:,})" for used, most in pairs) + " |")
                if any(used > most for used, most in pairs):
                    over.append(name)
    if over:
        sys.exit(
            f"over budget: {'; '.join(over)}. Profile it with callgrind, or raise the budget and say why."
        )


if __name__ == "__main__":
    main()
