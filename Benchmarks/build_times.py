#!/usr/bin/env python3
"""build_times.py COMMIT: the processor time of a newcomer's builds, at HEAD and at an earlier commit."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from bench import row
from terminal import Terminal

CHECKOUT = Path(__file__).resolve().parent.parent
FULL_SCREEN = b"\x1b[?1049h"


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(*command: str | Path, folder: Path) -> float:
    """Returns its processor time."""
    before = processor_seconds()
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return processor_seconds() - before


def clone(commit: str, folder: Path) -> Path:
    folder.mkdir()
    run("git", "clone", "--quiet", "--no-checkout", CHECKOUT, "facet", folder=folder)
    run("git", "checkout", "--quiet", "--detach", commit, folder=folder / "facet")
    return folder / "facet"


def first_frame(checkout: Path) -> float:
    before, output = processor_seconds(), b""
    variables = {"PATH": os.environ["PATH"], "HOME": str(checkout.parent)}
    with Terminal(["make", "-C", str(checkout), "run"], variables) as terminal:
        while FULL_SCREEN not in output:
            output += os.read(terminal.near, 1 << 16)
            if b"make: ***" in output:
                sys.exit(output.decode(errors="replace"))
    return processor_seconds() - before


def new_tool(facet: Path, checkout: Path) -> tuple[float, float]:
    """A cold build of what `facet new` writes, and one after an edit to its feature."""
    run(facet, "new", "sample", "--facet", checkout, folder=checkout.parent)
    tool = checkout.parent / "sample"
    feature = next(next(tool.rglob("plugin.yaml")).parent.glob("*.swift"))
    cold = run("swift", "build", folder=tool)
    feature.write_text(feature.read_text() + "// An edit.\n")
    return cold, run("swift", "build", folder=tool)


def report(name: str, now: float, earlier: float) -> None:
    row(name, f"{now:.0f} s, {earlier:.0f} s: {now / earlier:.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        head, earlier = clone("HEAD", Path(scratch, "head")), clone(sys.argv[1], Path(scratch, "earlier"))
        report("A fresh clone to the first frame of `make run`", first_frame(head), first_frame(earlier))
        # Both build the earlier version's tool, so that it imports the same.
        facet = earlier / ".build/release/facet"
        cold, edited = zip(new_tool(facet, head), new_tool(facet, earlier), strict=True)
        report("A cold build of a one-plugin tool", *cold)
        report("A build after an edit to its feature", *edited)


if __name__ == "__main__":
    main()
