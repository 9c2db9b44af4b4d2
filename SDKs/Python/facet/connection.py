"""The pipes to Facet, which nothing else in the program can write to or read from."""

import io
import json
import os
import sys
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, BinaryIO

Message = dict[str, Any]


@cache
def _pipes() -> tuple[BinaryIO, BinaryIO]:
    """Takes over stdin and stdout, so that `print`, C libraries and child processes all reach the log."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    return pipes


def listen(receive: Callable[[Message | None], None]) -> None:
    """Passes each call to `receive` on another thread, and last `None`."""
    source = _pipes()[0]

    def read() -> None:
        try:
            for line in source:
                receive(json.loads(line))
        finally:
            receive(None)

    threading.Thread(target=read, name="facet", daemon=True).start()


def as_json(value: object) -> str:
    return json.dumps(value, allow_nan=False, separators=(",", ":"))


def write(**message: object) -> None:
    sink = _pipes()[1]
    sink.write(as_json({"jsonrpc": "2.0", **message}).encode() + b"\n")
    sink.flush()


def tell(method: str, **params: object) -> None:
    write(method=method, params=params)


# The program may print long before it runs its plugin. Its children must not take themselves for plugins.
if os.environ.pop("FACET_PLUGIN", None):
    _pipes()
