#!/usr/bin/env python3
"""bench.py FACET: prints the figures that need no peer, as rows of a Markdown table."""

import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from terminal import Terminal, facet_command, memory_mib, write_config

DOWN = b"\x1b[B"
PYTHON_LOOP = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"jsonrpc": "2.0", "id": json.loads(line)["id"], "result": {}}))
"""


def row(name: str, figure: str) -> None:
    print(f"| {name} | {figure} |", flush=True)


def log_lines(count: int) -> str:
    return "".join(f"row {number:07} {'lorem ipsum ' * 6}"[:79] + ".\n" for number in range(count))


def send_lines(count: int, varied: bool = False) -> bytes:
    def request(number: int) -> dict[str, object]:
        action = {"action": "set", "args": {"value": number}} if varied else {"action": "increment"}
        return {"jsonrpc": "2.0", "id": number, "method": "send", "params": {"feature": "counter", **action}}

    return "".join(json.dumps(request(number)) + "\n" for number in range(count)).encode()


def quickest_seconds(command: list[str], stdin: Path | None = None) -> float:
    # Unbuffered, Python would make a system call for each line, which would flatter Facet.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    times = []
    for _ in range(5):
        with open(stdin or os.devnull, "rb") as source:
            start = time.perf_counter()
            subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, env=environment, check=True)
            times.append(time.perf_counter() - start)
    return min(times)


def compare_keys(name: str, facet: str, folder: Path, key: bytes, configs: list[dict[str, object]]) -> None:
    terminals = []
    with ExitStack() as stack:
        for features in configs:
            config = write_config(Path(tempfile.mkdtemp(dir=folder)), features)
            terminals.append(stack.enter_context(Terminal(facet_command(facet, config))))
            terminals[-1].warm_up(key)
        time_keys(name, terminals, key)


def time_keys(name: str, terminals: list[Terminal], key: bytes) -> None:
    """The runs take turns at each key, so that a change in the machine's speed affects both."""
    turns = [[terminal.key_microseconds(key) for terminal in terminals] for _ in range(1_500)]
    row(name, ", ".join(f"{statistics.median(times):.0f} µs" for times in zip(*turns, strict=True)))


def keys_beside_clients(facet: str, folder: Path) -> None:
    config, path = write_config(folder, {"counter": {}}), str(folder / "socket")
    with ExitStack() as stack:
        terminals = [
            stack.enter_context(Terminal(facet_command(facet, config, *more)))
            for more in ([], ["--listen", path])
        ]
        for terminal in terminals:
            terminal.warm_up(b"+")
        for _ in range(20):
            client = stack.enter_context(socket.socket(socket.AF_UNIX))
            client.connect(path)
            client.sendall(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
            client.recv(1 << 10)
        time_keys("A key with no client, and with 20 idle ones", terminals, b"+")


def keys(facet: str, folder: Path) -> None:
    logs: list[dict[str, object]] = []
    for count in (100_000, 1_000_000):
        path = folder / f"{count}.log"
        path.write_text(log_lines(count))
        logs.append({"logs": {"settings": {"path": str(path)}}})
    compare_keys("A key in 100,000 lines, and in a million", facet, folder, DOWN, logs)
    counters: list[dict[str, object]] = [
        {f"c{number}": {"plugin": "counter"} for number in range(count)} for count in (1, 50)
    ]
    compare_keys("A key with 1 feature configured, and with 50", facet, folder, b"+", counters)


def json_command(facet: str, folder: Path) -> list[str]:
    return [facet, "--backend", "json", "--no-state", "--config", str(write_config(folder, {"counter": {}}))]


def pipelined_sends(facet: str, folder: Path) -> None:
    count = 200_000
    requests = folder / "requests.jsonl"
    for varied, name in ((False, "A pipelined `send`"), (True, "One whose arguments differ each time")):
        requests.write_bytes(send_lines(count, varied))
        ours = quickest_seconds(json_command(facet, folder), requests) / count * 1e6
        python = quickest_seconds([sys.executable, "-c", PYTHON_LOOP], requests) / count * 1e6
        row(f"{name}, and a line of the Python loop", f"{ours:.2f} µs, {python:.2f} µs")


def flow_steps(facet: str, folder: Path) -> None:
    count = 10_000
    steps = "".join(f'  - press: "+"\n  - see: "Count: {number + 1}"\n' for number in range(count))
    flow = folder / "steps.flow.yaml"
    flow.write_text(f"config: {{features: {{counter: }}}}\nsteps:\n{steps}")
    seconds = quickest_seconds([facet, "test", str(flow)])
    row("A flow's press and see, reading the file included", f"{seconds / count * 1e6:.0f} µs")


def memory_over_actions(facet: str, folder: Path) -> None:
    batch = send_lines(250)
    readings = []
    with subprocess.Popen(
        json_command(facet, folder), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as server:
        assert server.stdin and server.stdout
        for number in range(1, 4_001):
            server.stdin.write(batch)
            server.stdin.flush()
            for _ in range(250):
                server.stdout.readline()
            if number in (400, 4_000):
                readings.append(memory_mib(server.pid))
    row("Memory after 100,000 actions, and after a million", "{:.1f} MiB, {:.1f} MiB".format(*readings))


def memory_past_the_cap(facet: str, folder: Path) -> None:
    path = folder / "growing.log"
    path.touch()
    settings = {"path": str(path), "follow": True, "max_lines": 100_000}
    lines = log_lines(100_000)
    readings = []
    with Terminal(facet_command(facet, write_config(folder, {"logs": {"settings": settings}}))) as terminal:
        for number in range(1, 21):
            with path.open("a") as log:
                log.write(f"{lines}the end of batch {number}\n")
            terminal.await_output()
            terminal.drain(0.2)
            if number in (5, 20):
                readings.append(memory_mib(terminal.pid))
    row("Memory of a followed log at 5 times its cap, and at 20", "{:.1f} MiB, {:.1f} MiB".format(*readings))


def main() -> None:
    facet = str(Path(sys.argv[1]).resolve())
    for measure in (
        keys,
        keys_beside_clients,
        pipelined_sends,
        flow_steps,
        memory_over_actions,
        memory_past_the_cap,
    ):
        with tempfile.TemporaryDirectory() as folder:
            measure(facet, Path(folder))


if __name__ == "__main__":
    main()
