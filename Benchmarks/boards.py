#!/usr/bin/env python3
"""boards.py FACET [SECONDS]: the cost of a long table and of polling many addresses, as Markdown rows."""

import os
import random
import select
import statistics
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from bench import DOWN, row
from terminal import TIMEOUT_S, Terminal, facet_command, memory_mib, write_config

ROWS = 50_000
ENDPOINTS = 50


def await_text(terminal: Terminal, text: str) -> None:
    seen = b""
    while text.encode() not in seen:
        if not select.select([terminal.near], [], [], TIMEOUT_S)[0]:
            raise TimeoutError(f"facet never drew {text!r}")
        seen += os.read(terminal.near, 1 << 16)


def timed(terminal: Terminal, keys: bytes, text: str) -> str:
    """The times from keys to their first frame, and to the frame that has a text."""
    start = time.perf_counter()
    os.write(terminal.near, keys)
    terminal.await_output()
    first = time.perf_counter()
    await_text(terminal, text)
    return f"{(first - start) * 1e3:.1f} ms, {(time.perf_counter() - start) * 1e3:.0f} ms"


def long_table(facet: str, folder: Path) -> None:
    numbers = random.Random(1).sample(range(ROWS), ROWS)
    lines = [f"pod-{n},Running,{n % 97},{n % 900}Mi,node-{n % 40}\n" for n in numbers]
    lines[-1] = "wanted,Evicted,0,0Mi,node-0\n"
    path = folder / "pods.csv"
    path.write_text("NAME,STATUS,RESTARTS,MEMORY,NODE\n" + "".join(lines))
    colors = {"Running": "success"}
    settings = {"run": ["/bin/cat", str(path)], "format": "csv", "key": "NAME", "colors": colors}
    with Terminal(
        facet_command(facet, write_config(folder, {"command": {"settings": settings}}))
    ) as terminal:
        await_text(terminal, "RESTARTS")
        os.write(terminal.near, DOWN * 100)
        terminal.drain(0.5)
        moves = [terminal.key_microseconds(DOWN) for _ in range(500)]
        row(f"A move in a table of {ROWS:,} rows", f"{statistics.median(moves):.0f} µs")

        row("A move just after a key that sorts it, and the sorted rows", timed(terminal, b"s" + DOWN, "▲"))
        os.write(terminal.near, b"/")
        terminal.drain(0.5)
        row("The echo of a filter typed in it, and the filtered rows", timed(terminal, b"want", "Evicted"))


class Health(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        assert isinstance(self.server, CountingServer)
        self.server.clients.append(self.client_address[1])
        self.wfile.write(b'HTTP/1.1 200 OK\r\nContent-Length: 15\r\n\r\n{"status":"ok"}')


class CountingServer(ThreadingHTTPServer):
    request_queue_size = 4 * ENDPOINTS

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Health)
        self.clients: list[int] = []
        """The port that each request came from."""

    def handle_error(self, *_: object) -> None:
        """The client is killed with its connections open."""


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def watch(terminal: Terminal, seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        terminal.drain(0.05)


def polling(facet: str, folder: Path, seconds: float) -> None:
    with CountingServer() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        urls = {f"s{n}": f"http://127.0.0.1:{server.server_port}/{n}" for n in range(ENDPOINTS)}
        settings = {"urls": urls, "expect": {".status": "ok"}, "every": "1s"}
        with Terminal(
            facet_command(facet, write_config(folder, {"http": {"settings": settings}}))
        ) as terminal:
            await_text(terminal, "UP")
            watch(terminal, seconds / 4)
            start, used, early = time.monotonic(), processor_seconds(terminal.pid), memory_mib(terminal.pid)
            watch(terminal, seconds)
            share = (processor_seconds(terminal.pid) - used) / (time.monotonic() - start)
            late = memory_mib(terminal.pid)
        server.shutdown()
    row(f"{ENDPOINTS} addresses polled each second: of one core", f"{share:.1%}")
    row(f"Its memory, and {seconds:.0f} s later", f"{early:.1f} MiB, {late:.1f} MiB")
    row("Its requests, and their connections", f"{len(server.clients):,}, {len(set(server.clients))}")


def main() -> None:
    facet = str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:
        long_table(facet, Path(folder))
        polling(facet, Path(folder), float(sys.argv[2]) if sys.argv[2:] else 60)


if __name__ == "__main__":
    main()
