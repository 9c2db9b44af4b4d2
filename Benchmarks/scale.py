#!/usr/bin/env python3
"""scale.py FACET [NAME...]: what grows with the data, each beside its yardstick, as Markdown rows."""

import json
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path
from typing import IO, Any

from bench import row
from saving import fill
from terminal import TIMEOUT_S, Terminal, facet_command, memory_mib, write_config

ENGLISH = "request served from cache user signed in payment queued retry timeout upstream closed connection"
RUSSIAN = "запрос выполнен из кэша пользователь вошёл платёж принят повтор таймаут соединение закрыто"

# It renders as often as it is read, with a new text in every node.
BUSY_PLUGIN = """
import itertools, json, sys
print(json.dumps({"jsonrpc": "2.0", "id": json.loads(input())["id"], "result": {}}))
for turn in itertools.count():
    texts = [{"kind": "text", "props": {"text": f"row {row} of turn {turn}"}} for row in range(10_000)]
    params = {"state": turn, "view": {"kind": "scroll", "children": texts}}
    print(json.dumps({"jsonrpc": "2.0", "method": "render", "params": params}), flush=True)
"""


class Client:
    def __init__(self, reader: IO[bytes] | BufferedIOBase, writer: IO[bytes] | BufferedIOBase) -> None:
        self.reader, self.writer = reader, writer

    def call(self, method: str, **params: object) -> Any:
        self.writer.write(
            json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()
        )
        self.writer.write(b"\n")
        self.writer.flush()
        return next(message for message in map(json.loads, self.reader) if "id" in message)["result"]

    def milliseconds(self, method: str, **params: object) -> float:
        start = time.perf_counter()
        self.call(method, **params)
        return (time.perf_counter() - start) * 1e3


@contextmanager
def terminal_and_client(facet: str, config: Path) -> Iterator[tuple[Terminal, Client]]:
    path = str(Path(tempfile.mkdtemp(dir=config.parent), "socket"))
    with (
        Terminal(facet_command(facet, config, "--listen", path)) as terminal,
        socket.socket(socket.AF_UNIX) as link,
    ):
        terminal.await_output()
        link.connect(path)
        stream = link.makefile("rwb")
        yield terminal, Client(stream, stream)


def write_log(path: Path, words: str, level: str) -> Path:
    pick = random.Random(1).choices
    lines = (
        f"12:00:{n % 60:02} {level} {n:07} {' '.join(pick(words.split(), k=7))}\n" for n in range(1_000_000)
    )
    path.write_text("".join(lines))
    return path


def compare_filter(name: str, facet: str, log: Path, texts: list[str], is_regex: bool = False) -> None:
    """Each filter is set from none, and timed to its final count, with a terminal drawing meanwhile."""
    config = write_config(
        log.parent, {"logs": {"settings": {"path": str(log), "regex": is_regex, "max_megabytes": 512}}}
    )
    with terminal_and_client(facet, config) as (terminal, client):
        client.call("ping", wait=True)

        def set_filter(text: str) -> float:
            terminal.drain(0.05)
            return client.milliseconds(
                "send", feature="logs", action="filter", args={"text": text}, wait=True
            )

        for text in texts:
            ours, theirs = [], []
            for _ in range(5):
                set_filter("")
                ours.append(set_filter(text))
                start = time.perf_counter()
                grep = ["grep", "-cE" if is_regex else "-ci", text, str(log)]
                count = subprocess.run(
                    grep, capture_output=True, env={"LC_ALL": "C.UTF-8"}, check=False
                ).stdout
                theirs.append((time.perf_counter() - start) * 1e3)
                assert client.call("get", feature="logs")["state"]["matches"]["numbers"]["count"] == int(
                    count
                )
            times = statistics.median(ours), statistics.median(theirs)
            row(
                f"{name} by `{text}`, and grep",
                f"{times[0]:.0f} ms, {times[1]:.0f} ms: {times[0] / times[1]:.1f}",
            )


def filters(facet: str, folder: Path) -> None:
    plain = write_log(folder / "log", ENGLISH, "INFO")
    compare_filter("A million lines", facet, plain, ["t", "timeout", "0123456"])
    compare_filter("The same", facet, plain, ["(retry|closed) [a-z]+ in", "99[0-9]+ user"], is_regex=True)
    coloured = write_log(folder / "log", RUSSIAN, "\x1b[32mИНФО\x1b[0m")
    compare_filter("A million coloured lines", facet, coloured, ["п", "таймаут"])


def colours(facet: str, folder: Path) -> None:
    pick = random.Random(1).choices
    rows = [pick("abcdefghijklmnopqrstuvwxyz", k=10_800) for _ in range(200)]
    figures = []
    for cell in ["\x1b[3{0}m{1}", "{1}"]:
        lines = ("".join(cell.format(1 + n % 6, letter) for n, letter in enumerate(each)) for each in rows)
        (folder / "log").write_text("\n".join(lines) + "\n")
        config = write_config(folder, {"logs": {"settings": {"path": str(folder / "log")}}})
        runs = []
        for _ in range(5):
            start = time.perf_counter()
            with Terminal(facet_command(facet, config)) as terminal:
                times = [terminal.last_byte(start, quiet_s=0.3)[0]]
                times += [terminal.press(keys, quiet_s=0.3)[0] for keys in [b"G", b"/ab"]]
                runs.append([*times, memory_mib(terminal.pid, "VmHWM")])
        figures.append([statistics.median(each) for each in zip(*runs, strict=True)])
    for name, unit, *pair in zip(
        ["open", "`G`", "filter", "memory"], ["ms"] * 3 + ["MiB"], *figures, strict=True
    ):
        figure = f"{pair[0]:.1f} {unit}, {pair[1]:.1f} {unit}: {pair[0] / pair[1]:.1f}"
        row(f"200 lines of 10,800 colours, and of none: {name}", figure)


def typing(facet: str, folder: Path) -> None:
    config = write_config(folder, {"todo": {}})
    for wants_state in [True, False]:
        medians = []
        for count in [10_000, 100]:
            state = Path(tempfile.mkdtemp(dir=folder))
            command = [facet, "--backend", "json", "--config", str(config), "--state-dir", str(state)]
            fill(command, state / "state.sqlite", count)
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
                assert server.stdin and server.stdout
                client = Client(server.stdout, server.stdin)
                client.call("send", feature="todo", action="add", args={"title": "The selected one"})
                client.call("subscribe", feature="todo", state=wants_state)
                edits = ({"target": "entry", "type": "change", "value": "a" * n} for n in range(1, 200))
                medians.append(
                    statistics.median(client.milliseconds("event", feature="todo", **e) for e in edits)
                )
        name = "to state and view" if wants_state else "with `state: false`"
        figure = f"{medians[0]:.2f} ms, {medians[1]:.2f} ms: {medians[0] / medians[1]:.1f}"
        row(f"A letter in a todo list of 10,000, and of 100, subscribed {name}", figure)


def busy_plugin(facet: str, folder: Path) -> None:
    plugin = folder / "plugins/busy"
    plugin.mkdir(parents=True)
    (plugin / "main.py").write_text(BUSY_PLUGIN)
    (plugin / "plugin.yaml").write_text(json.dumps({"id": "busy", "command": [sys.executable, "main.py"]}))
    pages = [{"title": "Both", "layout": {"row": ["counter", "busy"]}}]
    features = {"counter": {"settings": {"start": 1_234_567, "step": 7_530_865}}, "busy": {}}
    config = folder / "busy.yaml"
    config.write_text(json.dumps({"plugin_paths": ["plugins"], "features": features, "pages": pages}))
    with terminal_and_client(facet, config) as (terminal, client):
        waits = []
        client.call("ping", wait=True)
        terminal.drain(0.01)
        began = time.perf_counter()
        for number in range(400):
            # Every digit changes, so the whole number is written.
            key, count = (b"-", b"1234567") if number % 2 else (b"+", b"8765432")
            time.sleep(0.003 + number % 7 / 1e3)
            start, seen = time.perf_counter(), b""
            os.write(terminal.near, key)
            while count not in seen:
                assert time.perf_counter() - start < TIMEOUT_S, "the key was never drawn"
                terminal.await_output()
                seen += os.read(terminal.near, 1 << 16)
            waits.append((time.perf_counter() - start) * 1e3)
        rate = client.call("get", feature="busy")["state"] / (time.perf_counter() - began)
    times = statistics.median(waits), statistics.quantiles(waits, n=100)[-1], max(waits)
    figure = "".join(f"{each:.1f} ms, " for each in times) + f"at {rate:.0f} renders a second"
    row("A key beside a process plugin's 10,000 changing nodes: median, 99th percentile, worst", figure)


if __name__ == "__main__":
    for measure in [filters, colours, typing, busy_plugin]:
        if measure.__name__ in (sys.argv[2:] or [measure.__name__]):
            with tempfile.TemporaryDirectory() as scratch:
                measure(os.path.abspath(sys.argv[1]), Path(scratch))
