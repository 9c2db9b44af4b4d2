#!/usr/bin/env python3
"""order_symbols.py FACET: prints the functions that ordinary use runs, for the linker to put side by side.

Those that answer a key come first, then those that only a start needs. It needs valgrind.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from bench import DOWN, log_lines
from terminal import Terminal, facet_command, write_config

UP, ENTER, ESCAPE, TAB = b"\x1b[A", b"\r", b"\x1b", b"\t"
FUNCTION = re.compile(r"^c?fn=\((\d+)\) ([^'\n]+)", re.MULTILINE)


def profile(facet: str, folder: Path, features: dict[str, object], keys: list[bytes]) -> list[list[str]]:
    """The functions of a start, and those of the keys after it, in the order in which they first ran."""
    out = folder / "profile"
    callgrind = ["valgrind", "--quiet", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={out}"]
    with Terminal(callgrind + facet_command(facet, write_config(folder, features))) as terminal:

        def control(request: str) -> None:
            terminal.drain(2)
            subprocess.run(["callgrind_control", request, str(terminal.pid)], capture_output=True, check=True)

        def press() -> None:
            for key in keys:
                os.write(terminal.near, key)
                terminal.drain(0.3)

        terminal.await_output()
        control("--dump")
        # What runs only the first time, such as making a generic type, is no cost of a key.
        press()
        control("--zero")
        press()
        control("--dump")
    parts = (FUNCTION.findall(Path(f"{out}.{part}").read_text()) for part in (1, 2))
    return [[name for _, name in sorted(found, key=lambda each: int(each[0]))] for found in parts]


def main() -> None:
    facet = sys.argv[1]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        log = folder / "log"
        log.write_text(log_lines(10_000))
        uses: list[tuple[dict[str, object], list[bytes]]] = [
            ({"counter": {}}, [b"+", b"-", b"+" * 20]),
            ({"logs": {"settings": {"path": str(log)}}}, [DOWN * 100, DOWN, UP]),
            ({"todo": {}, "weather": {}}, [b"a", b"b", ENTER, TAB, DOWN, b" ", b"\x10", b"a", ESCAPE]),
        ]
        starts, keys = zip(*(profile(facet, folder, *use) for use in uses), strict=True)
    table = subprocess.run(["nm", "--defined-only", facet], capture_output=True, text=True, check=True).stdout
    defined = {line.split()[-1] for line in table.splitlines()}
    print("# Made by `make symbol-order`. The linker ignores a name that no longer exists.")
    ordered = dict.fromkeys(name for names in (*keys, *starts) for name in names)
    print(*(name for name in ordered if name in defined), sep="\n")


if __name__ == "__main__":
    main()
