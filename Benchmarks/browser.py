#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""browser.py FACET: times the web backend beside textual-serve, and a terminal beside 100 tabs.

It needs the Python of `Scripts/web-tools textual-serve`.
"""

import asyncio
import json
import multiprocessing
import os
import re
import select
import shlex
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any

from bench import row
from playwright.sync_api import sync_playwright
from terminal import TIMEOUT_S, Terminal, facet_command, memory_mib, write_config
from websockets.asyncio.client import connect

TAB_COUNT = 100
# The peer asks another site for fonts, which is refused at once.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

TEXTUAL_COUNTER = """
from textual.app import App
from textual.widgets import Label

class Counter(App):
    BINDINGS = [("k", "increment")]
    count = 0
    def compose(self): yield Label("Count: 0")
    def action_increment(self):
        self.count += 1
        self.query_one(Label).update(f"Count: {self.count}")

Counter().run()
"""
TEXTUAL_SERVER = (
    "import sys, textual_serve.server as s; s.Server(sys.argv[1], '127.0.0.1', int(sys.argv[2])).serve()"
)

# The peer paints on a canvas, so for both a paint is the first frame after the message that holds the count.
PROBE = """
window.paints = [];
addEventListener("keydown", (event) => { window.pressed = event.timeStamp; }, true);
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", async ({ data }) => {
      if (!(await new Response(data).text()).includes("Count: ")) return;
      requestAnimationFrame(() => setTimeout(() => paints.push(performance.now() - (window.pressed ?? 0))));
    });
  }
};
"""


@contextmanager
def running(command: list[str]) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def paints(browser: Any, address: str) -> tuple[float, float]:
    """The milliseconds to the first paint, and the median from a key to its paint."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(PROBE)
        page.wait_for_timeout(500)  # For the tab's process to start.
        page.goto(address)
        first = page.wait_for_function("() => paints[0]").json_value()
        page.wait_for_timeout(1000)
        page.mouse.click(400, 400)
        times = []
        for _ in range(40):
            page.wait_for_timeout(50)
            page.evaluate("paints.length = 0")
            page.keyboard.press("k")
            times.append(page.wait_for_function("() => paints[0]").json_value())
        return first, statistics.median(times)


def compare_paints(facet: str, folder: Path) -> None:
    config = write_config(folder, {"counter": {"keys": {"increment": "k"}}})
    (folder / "counter.py").write_text(TEXTUAL_COUNTER)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    app = shlex.join([sys.executable, str(folder / "counter.py")])
    with (
        running([facet, "--config", str(config), "--no-state", "--backend", "web"]) as ours,
        running([sys.executable, "-u", "-c", TEXTUAL_SERVER, app, str(port)]) as peer,
        sync_playwright() as playwright,
    ):
        assert ours.stdout and peer.stdout
        addresses = [ours.stdout.readline().strip(), f"http://127.0.0.1:{port}"]
        peer.stdout.readline()
        # At 60 Hz, most of a key's time is the wait for the screen's next tick.
        for pace, flags in [("at 60 Hz", []), ("with no frame limit", ["--disable-frame-rate-limit"])]:
            with playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=[LOOPBACK_ONLY, *flags]
            ) as browser:
                turns = [[paints(browser, address) for address in addresses] for _ in range(5)]
            for index, name in enumerate(["First paint", "Key to paint"]):
                mine, other = (statistics.median(turn[side][index] for turn in turns) for side in range(2))
                figure = f"{mine:.1f} ms, {other:.1f} ms: {mine / other:.2f}"
                row(f"{name} {pace}: Facet, textual-serve", figure)


def watch(origin: str, token: str, are_open: Event) -> None:
    async def read(link: Any) -> None:
        async for _ in link:
            pass

    async def open_tabs() -> None:
        links = [
            await connect(f"ws{origin[4:]}/socket?{token}", origin=origin, proxy=None)
            for _ in range(TAB_COUNT)
        ]
        for link in links:
            await link.send('{"jsonrpc":"2.0","id":1,"method":"subscribe","params":{"feature":"busy"}}')
        are_open.set()
        await asyncio.gather(*map(read, links))

    # Real tabs are on other machines, and take no core from this one.
    os.nice(19)
    asyncio.run(open_tabs())


def read_address(terminal: Terminal) -> tuple[str, str]:
    os.write(terminal.near, b"?")
    screen = b""
    while select.select([terminal.near], [], [], TIMEOUT_S)[0]:
        screen += os.read(terminal.near, 1 << 16)
        if found := re.search(rb"(http://[\d.:]+)/#(token=[\w-]{22})", screen):
            os.write(terminal.near, b"?")
            return found[1].decode(), found[2].decode()
    raise TimeoutError("the help shows no address")


def crowd(facet: str, folder: Path) -> None:
    """The busy pane is on another page than the terminal's, so that each of its frames answers a key."""
    stream = "while :; do date +%s.%N; sleep 0.05; done"
    features = {
        "counter": {"keys": {"increment": "k"}},
        "busy": {"plugin": "logs", "settings": {"run": stream, "follow": True}},
    }
    config = folder / "crowd.yaml"
    config.write_text(json.dumps({"backend": ["terminal", "web"], "features": features}))
    with Terminal(facet_command(facet, config)) as terminal:
        terminal.warm_up(b"k")
        are_open = multiprocessing.Event()
        tabs = multiprocessing.Process(target=watch, args=(*read_address(terminal), are_open), daemon=True)
        terminal.drain(0.2)
        alone = statistics.median(terminal.key_microseconds(b"k") for _ in range(1_000))
        tabs.start()
        if not are_open.wait(TIMEOUT_S):
            raise TimeoutError("the tabs did not open")
        time.sleep(5)
        early = memory_mib(terminal.pid)
        crowded = statistics.median(terminal.key_microseconds(b"k") for _ in range(1_000))
        time.sleep(20)
        row(f"A terminal's key: alone, beside {TAB_COUNT} tabs", f"{alone:.0f} µs, {crowded:.0f} µs")
        row(
            f"Memory with {TAB_COUNT} tabs: after 5 s, 20 s later",
            f"{early:.0f} MiB, {memory_mib(terminal.pid):.0f} MiB",
        )
        tabs.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare_paints(os.path.abspath(sys.argv[1]), Path(scratch))
        crowd(os.path.abspath(sys.argv[1]), Path(scratch))
