#!/usr/bin/env python3
"""Times the admin tool in Python, on 20,000 rows. Usage: python_plugin.py FACET"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from terminal import Terminal, facet_command

PLUGINS = Path(__file__).resolve().parents[1] / "SDKs/Python/plugins"
BACKSPACE, DOWN, PAGE_DOWN = b"\x7f", b"\x1b[B", b"\x1b[6~"


def report(name: str, milliseconds: list[float]) -> None:
    print(f"{name}: {statistics.median(milliseconds):.1f} ms")


with tempfile.TemporaryDirectory() as folder:
    subprocess.run([sys.executable, PLUGINS / "customers/seed.py"], cwd=folder, check=True)
    config = Path(folder, "config.yaml")
    config.write_text(json.dumps({"plugin_paths": [str(PLUGINS)], "features": {"customers": {}}}))
    start = time.perf_counter()
    path = f"{os.path.dirname(sys.executable)}:{os.defpath}"
    with Terminal(facet_command(sys.argv[1], config), {"PATH": path}) as terminal:
        report("The first rows", [terminal.last_byte(start, 1)[0]])

        def press(key: bytes) -> float:
            return terminal.press(key, 0.3)[0]

        pairs = [(press(b"9"), press(BACKSPACE)) for _ in range(15)]
        report("A search that finds a third", [pair[0] for pair in pairs])
        report("A search that finds all", [pair[1] for pair in pairs])
        press(b"\t")
        report("Down", [press(DOWN) for _ in range(30)])
        report("Page Down", [press(PAGE_DOWN) for _ in range(15)])
