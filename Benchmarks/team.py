#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""Times a team's viewers, each with its own cursor in a large table that changes every second (Linux).

It needs the Python of `Scripts/web-tools`.
"""

import argparse
import asyncio
import itertools
import json
import multiprocessing
import os
import random
import resource
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench import row
from terminal import TIMEOUT_S, facet_command, memory_mib
from websockets.asyncio.client import connect

WINDOW_ROWS = 50
VERSION_COUNT = 10
KEY_PAUSE_S = 0.02
# Each run notes itself, and prints the next version of the table, in which every row differs.
POLL = f"echo >>polls; cat rows$(($(wc -l <polls) % {VERSION_COUNT})).csv"


@dataclass
class Board:
    pid: int
    origin: str
    folder: Path
    rows: int
    is_sorted: bool = False

    @property
    def polls(self) -> int:
        return (self.folder / "polls").stat().st_size

    @property
    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def token(person: int) -> str:
    return f"token-of-person-{person}"


@contextmanager
def serving(facet: str, rows: int, people: int) -> Iterator[Board]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for version in range(VERSION_COUNT):
            lines = (f"pod-{n:06},node-{n % 97},Running,{(n + version * 37) % 999}m\n" for n in range(rows))
            (folder / f"rows{version}.csv").write_text("NAME,NODE,STATUS,CPU\n" + "".join(lines))
        table = {"run": POLL, "format": "csv", "show": "table", "key": "NAME", "every": "1s"}
        config = {
            "web": {"people": {f"p{n}": {"token": token(n), "access": "browse"} for n in range(people)}},
            "features": {"pods": {"plugin": "command", "settings": table}},
        }
        (folder / "config.yaml").write_text(json.dumps(config))
        command = facet_command(facet, folder / "config.yaml", "--backend", "web")
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            try:
                yield Board(process.pid, process.stdout.readline().strip().rstrip("/"), folder, rows)
            finally:
                process.terminate()


def request(method: str, **params: object) -> str:
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})


def table_event(kind: str, value: object) -> str:
    return request("event", feature="pods", target="output", type=kind, value=value)


class Viewer:
    """Asks what a page asks, and reads all that it is sent."""

    def __init__(self, link: Any, top: int) -> None:
        self.link, self.top, self.cursor, self.patches = link, top, 0, 0
        self.answers: asyncio.Queue[str] = asyncio.Queue()
        self.reading = asyncio.create_task(self.read())

    @classmethod
    async def join(cls, board: Board, person: int) -> "Viewer":
        address = f"ws{board.origin[4:]}/socket?token={token(person)}"
        link = await connect(
            address,
            origin=board.origin,
            proxy=None,
            open_timeout=TIMEOUT_S,
            ping_interval=None,
            max_size=None,
        )
        viewer = cls(link, random.randrange(board.rows - WINDOW_ROWS))
        await viewer.call(request("show", resume=f"{random.random()}"))
        while f'"count":{board.rows}' not in await viewer.call(request("subscribe", feature="pods")):
            await asyncio.sleep(0.1)
        if board.is_sorted:
            await viewer.call(request("send", feature="pods", action="sort", args={"column": "CPU"}))
        await viewer.call(table_event("window", {"start": viewer.top, "count": WINDOW_ROWS}))
        await viewer.press_down()
        return viewer

    async def read(self) -> None:
        async for text in self.link:
            for line in text.splitlines():
                if '"method"' in line[:40]:
                    self.patches += 1
                else:
                    self.answers.put_nowait(line)

    async def call(self, text: str) -> str:
        await self.link.send(text)
        answer = await asyncio.wait_for(self.answers.get(), TIMEOUT_S)
        if '"error"' in answer[:40]:
            raise RuntimeError(answer)
        return answer

    async def press_down(self) -> float:
        """Returns the milliseconds until the answer, which follows the patch that moves the cursor."""
        self.cursor = (self.cursor + 1) % WINDOW_ROWS
        start = time.perf_counter()
        await self.call(table_event("select", self.top + self.cursor))
        return (time.perf_counter() - start) * 1e3


async def be_crowd(board: Board, count: int, joined: Any, is_churning: Any, patches: Any) -> None:
    """Each viewer presses a key every ten seconds. In a churn, 1% of them are replaced each second."""
    viewers = [await Viewer.join(board, person) for person in range(count)]
    joined.set()
    start = time.monotonic()
    for turn in itertools.count():
        await asyncio.sleep(start + turn * 10 / count - time.monotonic())
        person = random.randrange(count)
        if is_churning.is_set() and turn % 10 == 0:
            await viewers[person].link.close()
            viewers[person] = await Viewer.join(board, person)
        viewer = viewers[turn % count]
        await viewer.press_down()
        patches.value, viewer.patches = patches.value + viewer.patches - 1, 0


async def be_greedy(board: Board, person: int) -> None:
    """Asks for the largest window, all over the table, without waiting for answers."""
    viewer = await Viewer.join(board, person)
    while True:
        for _ in range(20):
            await viewer.link.send(
                table_event("window", {"start": random.randrange(board.rows), "count": 1000})
            )
        for _ in range(20):
            await viewer.answers.get()


async def be_slow(board: Board, person: int) -> None:
    """Has the largest window, and reads nothing."""
    viewer = await Viewer.join(board, person)
    await viewer.call(table_event("window", {"start": 0, "count": 1000}))
    viewer.link.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    viewer.link.transport.pause_reading()
    for _ in range(40):
        await viewer.link.send(request("subscribe", feature="pods"))
    await asyncio.Event().wait()


@contextmanager
def elsewhere(role: Any, *arguments: object) -> Iterator[None]:
    """Plays a role in another process. Real viewers are on other machines, and take no core from this one."""
    process = multiprocessing.get_context("spawn").Process(target=play, args=(role, *arguments), daemon=True)
    process.start()
    yield
    if not process.is_alive():
        raise RuntimeError(f"{role.__name__} has failed")
    process.terminate()


def play(role: Any, *arguments: object) -> None:
    os.nice(19)
    asyncio.run(role(*arguments))


async def keys(viewer: Viewer, seconds: float) -> str:
    times, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        times.append(await viewer.press_down())
        await asyncio.sleep(random.uniform(0, 2 * KEY_PAUSE_S))
    high = sorted(times)[len(times) * 99 // 100]
    return f"{statistics.median(times):.1f} ms, {high:.1f} ms"


async def measure(board: Board, count: int, seconds: float, soak: float) -> None:
    viewer = await Viewer.join(board, count)
    row("A key, alone: median, 99th percentile", await keys(viewer, seconds))
    alone = await usual_memory_mib(board)
    context = multiprocessing.get_context("spawn")
    joined, is_churning, patches = context.Event(), context.Event(), context.Value("q", 0)
    with elsewhere(be_crowd, board, count, joined, is_churning, patches):
        if not await asyncio.to_thread(joined.wait, TIMEOUT_S * 10):
            raise TimeoutError("the viewers did not join")
        # By then each viewer has been counted once, and so has given up the patches of its joining.
        await asyncio.sleep(10)
        row(
            f"Memory for each of {count} viewers",
            f"{(await usual_memory_mib(board) - alone) * 1024 / count:.0f} KiB",
        )
        polls, drawn, used = board.polls, patches.value, board.processor_seconds
        row(f"A key, among {count}", await keys(viewer, seconds))
        row(
            "In a second: polls, changes that each viewer is sent, share of a core",
            f"{(board.polls - polls) / seconds:.2f}, {(patches.value - drawn) / seconds / count:.2f}, "
            f"{(board.processor_seconds - used) / seconds:.0%}",
        )
        for name, role in [("slow", be_slow), ("greedy", be_greedy)]:
            with elsewhere(role, board, count + 1):
                await asyncio.sleep(3)
                drawn = patches.value
                times = await keys(viewer, seconds)
                rate = (patches.value - drawn) / seconds / count
                row(f"A key, and changes a second, beside a {name} viewer", f"{times}, {rate:.2f}")
        is_churning.set()
        for part in range(1, 7 if soak else 1):
            used = board.processor_seconds
            times = await keys(viewer, soak / 6)
            share = (board.processor_seconds - used) / (soak / 6)
            memory = await usual_memory_mib(board)
            row(
                f"Coming and going, part {part} of 6: memory, core, a key",
                f"{memory:.0f} MiB, {share:.0%}, {times}",
            )


async def usual_memory_mib(board: Board) -> float:
    """A poll's table comes and goes, so one reading may be off by its size."""
    readings = []
    for _ in range(21):
        readings.append(memory_mib(board.pid))
        await asyncio.sleep(0.1)
    return statistics.median(readings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("facet")
    parser.add_argument("--viewers", type=int, default=500)
    parser.add_argument("--rows", type=int, default=50_000)
    parser.add_argument("--seconds", type=float, default=30, help="for each timing")
    parser.add_argument("--soak", type=float, default=60, help="seconds of people coming and going")
    parser.add_argument("--sort", action="store_true", help="every viewer sorts by the column that changes")
    given = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, given.viewers + 1024), hard))
    with serving(os.path.abspath(given.facet), given.rows, given.viewers + 2) as board:
        board.is_sorted = given.sort
        asyncio.run(measure(board, given.viewers, given.seconds, given.soak))


if __name__ == "__main__":
    main()
