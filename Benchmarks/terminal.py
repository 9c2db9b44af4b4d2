"""Runs a program on a 200x50 pseudo-terminal, and reads its costs from the system (Linux)."""

import json
import os
import select
import signal
import termios
import time
from pathlib import Path

TIMEOUT_S = 60.0


def memory_mib(pid: int, field: str = "VmRSS") -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def write_config(folder: Path, features: dict[str, object]) -> Path:
    path = folder / "config.yaml"
    path.write_text(json.dumps({"features": features}))
    return path


def facet_command(facet: str, config: Path, *options: str) -> list[str]:
    return [facet, "--config", str(config), "--no-state", *options]


class Terminal:
    """One run, from its start until the `with` block ends."""

    def __init__(self, command: list[str], variables: dict[str, str] | None = None) -> None:
        self.near, self.far = os.openpty()
        termios.tcsetwinsize(self.far, (50, 200))
        self.pid = os.posix_spawnp(
            command[0],
            command,
            {"TERM": "xterm-256color", "LANG": "C.UTF-8", **(variables or {})},
            setsid=True,
            file_actions=[
                (os.POSIX_SPAWN_OPEN, 0, os.ttyname(self.far), os.O_RDWR, 0),
                (os.POSIX_SPAWN_DUP2, 0, 1),
                (os.POSIX_SPAWN_DUP2, 0, 2),
            ],
        )

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.near)
        os.close(self.far)

    def await_output(self) -> None:
        if not select.select([self.near], [], [], TIMEOUT_S)[0]:
            raise TimeoutError("facet drew nothing")

    def await_text(self, text: bytes) -> None:
        seen = b""
        while text not in seen:
            self.await_output()
            seen += os.read(self.near, 1 << 16)

    def await_exit(self) -> None:
        deadline = time.monotonic() + TIMEOUT_S
        while not os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
            if time.monotonic() > deadline:
                raise TimeoutError("facet did not quit")
            self.drain(0.02)

    def drain(self, quiet_s: float) -> None:
        """Reads until nothing has come for a while."""
        while select.select([self.near], [], [], quiet_s)[0]:
            os.read(self.near, 1 << 16)

    def last_byte(self, start: float, quiet_s: float) -> tuple[float, int]:
        """The milliseconds from `start` until the output ends, and its size."""
        self.await_output()
        last, size = start, 0
        while select.select([self.near], [], [], quiet_s)[0]:
            size += len(os.read(self.near, 1 << 16))
            last = time.perf_counter()
        return (last - start) * 1e3, size

    def press(self, keys: bytes, quiet_s: float) -> tuple[float, int]:
        start = time.perf_counter()
        os.write(self.near, keys)
        return self.last_byte(start, quiet_s)

    def warm_up(self, key: bytes) -> None:
        self.await_output()
        self.drain(0.5)
        os.write(self.near, key * 100)
        self.drain(0.2)

    def key_microseconds(self, key: bytes) -> float:
        """The time from a key to the first byte of its frame."""
        start = time.perf_counter()
        os.write(self.near, key)
        self.await_output()
        elapsed = time.perf_counter() - start
        self.drain(0.002)
        return elapsed * 1e6
