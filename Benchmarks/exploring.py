#!/usr/bin/env python3
"""exploring.py FACET PLANTED_TOOL [BUG...]: figures for docs/performance.md, as Markdown rows.

It fails if exploration is slower than it should be, misses a planted bug, or faults a mended twin.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FLOWS = Path(__file__).resolve().parent.parent / "Tests/Fixtures/Planted/Flows"
SEEDS = range(1, 21)
SECONDS = 10
LONGEST_FLOW = 12
LEAST_RATE = 2500
TODO = """
config: {features: {todo: }}
always:
  - holds: count(todo.items) <= todo.lastID
  - not_see: error
"""


def use_one_core() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def todo_is_quick(facet: str, folder: Path, steps: int) -> bool:
    """The time is that of the processor, for the command and its worker together."""
    (folder / "todo.flow.yaml").write_text(TODO)
    command = [facet, "explore", "todo.flow.yaml", "--jobs", "1", "--steps", str(steps)]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet, preexec_fn=use_one_core) as run:
        _, status, usage = os.wait4(run.pid, 0)
    rate = steps / (usage.ru_utime + usage.ru_stime)
    memory = usage.ru_maxrss / 1024
    print(f"| todo, {steps:,} steps | {rate:,.0f} steps a second | {memory:.0f} MiB |", flush=True)
    return status == 0 and rate >= LEAST_RATE


def bug_is_found(tool: str, folder: Path, flow: Path) -> bool:
    def explore(build: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [tool, build, "explore", str(flow), *arguments]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)

    searched, lengths, times = [], [], []
    for seed in SEEDS:
        start = time.monotonic()
        run = explore("buggy", "--seed", str(seed), "--for", f"{SECONDS}s")
        seconds = time.monotonic() - start
        counts = re.search(r"after (\d+) steps?\.\n.* has (\d+) step", run.stdout)
        if run.returncode == 1 and counts and seconds <= SECONDS:
            searched.append(int(counts[1]))
            lengths.append(int(counts[2]))
            times.append(seconds)
    passes = explore("mended", "--steps", "5000").returncode == 0
    cells = [f"`{flow.name.split('.')[0]}`", f"{len(times)} of {len(SEEDS)}"]
    if times:
        cells += [
            f"{statistics.median(searched):,.0f} / {max(searched):,}",
            f"{statistics.median(times):.2f} / {max(times):.2f}",
            f"{min(lengths)} to {max(lengths)}" if len(set(lengths)) > 1 else str(lengths[0]),
        ]
    print(f"| {' | '.join(cells)} | {'passes' if passes else 'FAILS'} |", flush=True)
    return passes and len(times) >= len(SEEDS) - 1 and max(lengths) <= LONGEST_FLOW


def main() -> None:
    facet, tool = (str(Path(path).resolve()) for path in sys.argv[1:3])
    flows = [FLOWS / f"{name}.flow.yaml" for name in sys.argv[3:]] or sorted(FLOWS.iterdir())
    with tempfile.TemporaryDirectory() as name:
        lengths = [] if sys.argv[3:] else [20_000, 200_000]
        results = [todo_is_quick(facet, Path(name), steps) for steps in lengths]
        results += [bug_is_found(tool, Path(name), flow) for flow in flows]
    sys.exit(0 if all(results) else "a figure above misses its target")


if __name__ == "__main__":
    main()
