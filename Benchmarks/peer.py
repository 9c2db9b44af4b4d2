#!/usr/bin/env python3
"""peer.py FACET PEER: Facet beside the same two apps in tui-rs, in turns, as a Markdown table."""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from bench import DOWN
from scale import ENGLISH
from terminal import Terminal, facet_command, memory_mib, write_config

ROUNDS, KEYS, BURST = 9, 200, 1_000
TITLES = ["Key, ms", "Bytes a key", "Start, ms", "1,000 keys at once, ms", "Peak MiB"]


def measure(command: list[str], key: bytes) -> list[float]:
    start = time.perf_counter()
    with Terminal(command) as terminal:
        started, _ = terminal.last_byte(start, quiet_s=0.2)
        terminal.press(key * 100, quiet_s=0.2)
        times, sizes = zip(*(terminal.press(key, quiet_s=0.01) for _ in range(KEYS)), strict=True)
        burst = statistics.median(terminal.press(key * BURST, quiet_s=0.1)[0] for _ in range(5))
        peak = memory_mib(terminal.pid, "VmHWM")
    return [statistics.median(times), statistics.median(sizes), started, burst, peak]


def compare(name: str, ours: list[str], theirs: list[str], key: bytes) -> None:
    rounds = [(measure(ours, key), measure(theirs, key)) for _ in range(ROUNDS)]
    facet, peer = (
        [statistics.median(each) for each in zip(*side, strict=True)] for side in zip(*rounds, strict=True)
    )
    ratios = [mine / other for mine, other in zip(facet, peer, strict=True)]
    for label, figures in [(f"{name}: Facet", facet), ("tui-rs", peer), ("Ratio", ratios)]:
        print(f"| {label} | " + " | ".join(f"{figure:.2f}" for figure in figures) + " |", flush=True)


def main() -> None:
    facet, peer = map(os.path.abspath, sys.argv[1:])
    print(f"| | {' | '.join(TITLES)} |")
    with tempfile.TemporaryDirectory() as scratch:
        folder, pick = Path(scratch), random.Random(1).choices
        compare("Counter", facet_command(facet, write_config(folder, {"counter": {}})), [peer], b"+")
        log = folder / "log"
        log.write_text(
            "".join(f"{n:06} {' '.join(pick(ENGLISH.split(), k=20))}"[:80] + "\n" for n in range(100_000))
        )
        config = write_config(folder, {"logs": {"settings": {"path": str(log)}}})
        compare("List", facet_command(facet, config), [peer, str(log)], DOWN)


if __name__ == "__main__":
    main()
