"""Looks until something is so."""

import os
import time
from collections.abc import Callable
from typing import Any

# Only a failing test waits this long.
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 60_000))


def eventually(look: Callable[[], Any], is_right: Callable[[Any], Any] = bool) -> Any:
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not is_right(seen := look()):
        assert time.monotonic() < deadline, seen
        time.sleep(0.02)
    return seen
