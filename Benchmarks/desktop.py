#!/usr/bin/python3
"""desktop.py FACET BARE: Facet's window beside a bare one, in turns, as a Markdown table.

Run it with Scripts/with-desktop. The clock stops when the X server reports changed pixels.
"""

import select
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from Xlib import XK, X, display  # type: ignore[import-untyped]
from Xlib.ext import damage, xtest  # type: ignore[import-untyped]

ROUNDS, KEY_ROUNDS, KEYS = 21, 3, 30
SERVER = display.Display()


def events(quiet_s: float) -> Iterator[tuple[float, Any]]:
    """The server's events with their times, until there has been none for that long."""
    SERVER.flush()
    while SERVER.pending_events() or select.select([SERVER], [], [], quiet_s)[0]:
        while SERVER.pending_events():
            yield time.perf_counter(), SERVER.next_event()


def paints(quiet_s: float) -> Iterator[float]:
    painted = SERVER.extension_event.DamageNotify
    return (when for when, event in events(quiet_s) if event.type == painted)


@contextmanager
def opened(command: list[str]) -> Iterator[float]:
    """Starts a program, and gives the milliseconds to its window's first paint."""
    start = time.perf_counter()
    with subprocess.Popen(command) as process:
        try:
            window = next(
                event.window
                for _, event in events(60)
                if event.type == X.ReparentNotify and event.parent != SERVER.screen().root
            )
            window.damage_create(damage.DamageReportRawRectangles)
            # Mapping a window damages it too, before it has been painted.
            first = next(when for when in paints(60) if is_painted(window))
            yield 1000 * (first - start)
        finally:
            process.terminate()
    list(events(0.2))


def is_painted(window: Any) -> bool:
    """Whether the buttons of its header bar are there."""
    is_mapped = window.get_attributes().map_state == X.IsViewable
    return is_mapped and len(set(window.get_image(940, 15, 150, 20, X.ZPixmap, 0xFFFFFF).data)) > 8


def first_paint(command: list[str]) -> list[float]:
    with opened(command) as milliseconds:
        return [milliseconds]


def press(name: str) -> float:
    """The milliseconds from a key to the first paint after it."""
    code = SERVER.keysym_to_keycode(XK.string_to_keysym(name))
    start = time.perf_counter()
    for kind in (X.KeyPress, X.KeyRelease):
        xtest.fake_input(SERVER, kind, code)
    painted = next(paints(60))
    list(paints(0.15))
    return 1000 * (painted - start)


def keys(command: list[str], before: int) -> list[float]:
    with opened(command):
        list(paints(3))
        press("End")
        return [press("Up") for _ in range(before + (KEYS if before else 20))][before:]


def compare(
    what: str, measure: Callable[[list[str]], list[float]], rounds: int, *commands: list[str]
) -> None:
    turns = [[measure(command) for command in commands] for _ in range(rounds)]
    ours, bare = (statistics.median(sum(side, [])) for side in zip(*turns, strict=True))
    print(f"| {what} | {ours:.1f} | {bare:.1f} | {ours / bare:.2f} |", flush=True)


def watch_windows() -> None:
    SERVER.damage_query_version()
    SERVER.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)


def main() -> None:
    facet, bare = sys.argv[1:]
    watch_windows()
    with tempfile.TemporaryDirectory() as scratch:

        def board(name: str, config: str) -> list[str]:
            Path(scratch, name).write_text(config)
            return [facet, "--config", f"{scratch}/{name}", "--no-state", "--backend", "desktop"]

        lines = (f"row-{index},{index % 977},node-{index % 31}\n" for index in range(1_000_000))
        Path(scratch, "rows.csv").write_text("Name,Size,Node\n" + "".join(lines))
        counter = board("counter.yaml", "features: {counter: }")
        settings = f"{{run: cat {scratch}/rows.csv, format: csv, show: table, key: Name}}"
        table = board("rows.yaml", f"features: {{rows: {{plugin: command, settings: {settings}}}}}")
        print("| What | Facet, ms | Bare, ms | Ratio |")
        compare("The first paint", first_paint, ROUNDS, counter, [bare])
        for what, before in [("A key in a million rows", 0), ("One that scrolls them", 40)]:
            compare(what, lambda each, before=before: keys(each, before), KEY_ROUNDS, table, [bare, "rows"])  # type: ignore[misc]


if __name__ == "__main__":
    main()
