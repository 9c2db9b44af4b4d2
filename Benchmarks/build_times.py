#!/usr/bin/env python3
"""build_times.py FACET COMMIT: the processor time of a new tool's builds, with the kit and from source.

From source, HEAD and an earlier commit build at the same time, as a machine's speed drifts.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import row

CHECKOUT = Path(__file__).resolve().parent.parent
FEATURE = "Plugins/Sample/SampleFeature.swift"
SCREEN = ("--backend", "headless")


def run(*command: str | Path, folder: Path) -> float:
    """Returns the user and system time of the command, and of all that it started."""
    # A cache of its own, or SwiftPM would remember the manifests and modules of other builds.
    variables = {**os.environ, "PWD": str(folder), "XDG_CACHE_HOME": str(folder.parent / "cache")}
    with tempfile.TemporaryFile() as log:
        child = subprocess.Popen(
            command, cwd=folder, env=variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = status
        if status:
            log.seek(0)
            sys.exit(log.read().decode(errors="replace"))
    return usage.ru_utime + usage.ru_stime


def edit(tool: Path) -> Path:
    feature = tool / FEATURE
    line = 'if state.waves > 9 { Text("Many") }'
    feature.write_text(feature.read_text().replace("VStack {", "VStack {\n" + line))
    return tool


def with_kit(facet: Path, folder: Path) -> None:
    folder.mkdir()
    tool = folder / "sample"
    first = run(facet, "new", tool, folder=folder) + run(facet, "dev", *SCREEN, folder=tool)
    row("From `facet new` to the first screen", f"{first:.1f} s")
    edits = [run(facet, "dev", *SCREEN, folder=edit(tool)) for _ in range(5)]
    row(
        "An edit to the view: median and worst of five",
        f"{statistics.median(edits):.1f} s, {max(edits):.1f} s",
    )
    tests = [run(facet, "dev", "test", folder=edit(tool)) for _ in range(2)]
    row("`facet dev test`: the first time, and after an edit", f"{tests[0]:.1f} s, {tests[1]:.1f} s")


def from_source(facet: Path, commit: str, folder: Path) -> tuple[float, float]:
    """A cold `swift build`, and one after an edit."""
    checkout, tool = folder / "facet", folder / "sample"
    folder.mkdir()
    run("git", "clone", "--quiet", "--no-checkout", CHECKOUT, checkout, folder=folder)
    run("git", "checkout", "--quiet", "--detach", commit, folder=checkout)
    run(facet, "new", tool, "--facet", checkout, folder=folder)
    if commit != "HEAD":
        # All that 0.2.0's `facet new` did not write.
        for name, addition in (
            ("Package.swift", r"\.testTarget\([^]]*\]\),"),
            ("Plugins/Sample/plugin.yaml", "scope:.*"),
        ):
            (tool / name).write_text(re.sub(addition, "", (tool / name).read_text()))
    return run("swift", "build", folder=tool), run("swift", "build", folder=edit(tool))


def main() -> None:
    facet = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        with_kit(facet, Path(scratch, "kit"))
        builds = [
            pool.submit(from_source, facet, commit, Path(scratch, commit)) for commit in ("HEAD", sys.argv[2])
        ]
        names = ["A cold build from source", "An edit to the view, from source"]
        for name, now, earlier in zip(names, *(build.result() for build in builds), strict=True):
            row(name, f"{now:.1f} s, {earlier:.1f} s: {now / earlier:.2f}")


if __name__ == "__main__":
    main()
