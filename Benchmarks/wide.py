#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""wide.py FACET WAY... [WORKLOAD...]: each kind of data at its usual size and at ten times that, as Markdown.

A way is terminal, protocol, flow, page or desktop. The page needs the Python of `Scripts/web-tools`, and the
desktop that of the system, under `Scripts/with-desktop`.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from bench import DOWN
from terminal import Terminal, facet_command, memory_mib, write_config
from workloads import MARK, WORKLOADS, Workload

KEYS = 15
ROUNDS = 3
Figures = dict[str, float]


def since(start: float) -> float:
    return (time.perf_counter() - start) * 1e3


def terminal(facet: str, config: Path, workload: Workload) -> Figures:
    start = time.perf_counter()
    with Terminal(facet_command(facet, config), {"PATH": os.environ["PATH"]}) as screen:
        screen.await_text(MARK.encode())
        figures = {"open": since(start)}
        screen.drain(0.3)
        if workload.scrolls:
            figures["key"] = statistics.median(screen.press(DOWN, 0.01)[0] for _ in range(KEYS))
        return figures | {"MiB": memory_mib(screen.pid, "VmHWM")}


def protocol(facet: str, config: Path, _: Workload) -> Figures:
    requests = [
        {"jsonrpc": "2.0", "id": 1, "method": "ping", "params": {"wait": True}},
        {"jsonrpc": "2.0", "id": 2, "method": "subscribe", "params": {"feature": "shown"}},
    ]
    start = time.perf_counter()
    command = facet_command(facet, config, "--backend", "json")
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1 << 20) as server:
        assert server.stdin and server.stdout
        for request in requests:
            server.stdin.write(json.dumps(request).encode() + b"\n")
            server.stdin.flush()
            answer = server.stdout.readline()
        assert MARK.encode() in answer, answer[:300]
        return {"open": since(start), "KB": len(answer) / 1e3}


def flow(facet: str, config: Path, _: Workload) -> Figures:
    path = config.with_name("open.flow.yaml")
    steps = [{"see": MARK}, *[{"press": "down"}] * KEYS]
    live = ["process", "files", "sql"]
    path.write_text(json.dumps({"config": config.name, "size": "200x50", "live": live, "steps": steps}))
    start = time.perf_counter()
    subprocess.run([facet, "test", str(path)], stdout=subprocess.DEVNULL, check=True)
    return {"whole": since(start)}


def page(facet: str, config: Path, workload: Workload) -> Figures:
    from browser import running
    from playwright.sync_api import sync_playwright

    shows_mark = f"() => document.body?.textContent.includes('{MARK}') && performance.now()"
    next_frame = """() => { window.shown = new Promise((done) => addEventListener("keydown", (key) => {
      const stop = () => done(performance.now() - key.timeStamp);
      const look = () => requestAnimationFrame(() => setTimeout(stop));
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
      addEventListener("scroll", look, true);
    }, { capture: true, once: true })); }"""
    with (
        running(facet_command(facet, config, "--backend", "web")) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        assert server.stdout
        tab = browser.new_page()
        tab.goto(server.stdout.readline().strip())
        figures = {"open": tab.wait_for_function(shows_mark).json_value()}
        times = []
        for _ in range(KEYS if workload.scrolls else 0):
            tab.wait_for_timeout(60)
            tab.evaluate(next_frame)
            tab.keyboard.press("ArrowDown")
            times.append(tab.evaluate("() => window.shown"))
        return figures | ({"key": statistics.median(times)} if times else {})


def desktop(facet: str, config: Path, workload: Workload) -> Figures:
    """A window cannot be read as text, so it has opened when it has stopped painting."""
    import desktop as window

    window.watch_windows()
    start = time.perf_counter()
    with window.opened(facet_command(facet, config, "--backend", "desktop")) as first:
        figures = {"open": max([first, *((when - start) * 1e3 for when in window.paints(0.7))])}
        if workload.scrolls:
            figures["key"] = statistics.median(window.press("Down") for _ in range(KEYS))
        return figures


WAYS: dict[str, Callable[[str, Path, Workload], Figures]] = {
    way.__name__: way for way in (terminal, protocol, flow, page, desktop)
}


def cell(facet: str, way: str, config: Path, workload: Workload) -> str:
    runs = [WAYS[way](facet, config, workload) for _ in range(1 if way in ("page", "desktop") else ROUNDS)]
    medians = {name: statistics.median(run[name] for run in runs) for name in runs[0]}
    return ", ".join(f"{name} {value:.{1 if value < 10 else 0}f}" for name, value in medians.items())


def main() -> None:
    facet, words = os.path.abspath(sys.argv[1]), sys.argv[2:]
    ways = [word for word in words if word in WAYS]
    print("| Data | Size | " + " | ".join(ways) + " |\n|" + " --- |" * (len(ways) + 2))
    for workload in [each for each in WORKLOADS if each.name in words] or WORKLOADS:
        for size in (workload.usual_size, 10 * workload.usual_size):
            with tempfile.TemporaryDirectory() as scratch:
                config = write_config(Path(scratch), {"shown": workload.make(Path(scratch), size)})
                cells = [cell(facet, way, config, workload) for way in ways]
            print(f"| {workload.name} | {size:,} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
