"""Measures a folder on a timer. Facet runs `du`, so keys are answered meanwhile."""

import json
import sys
from typing import Any


def write(**message: Any) -> None:
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def notify(method: str, **params: Any) -> None:
    write(method=method, params=params)


def run(tag: str, capability: str, command: list[str]) -> None:
    args = {"command": command, "directory": folder}
    notify("request", tag=tag, capability=capability, operation="run", args=args)


folder, size = "", "Measuring"
for call in map(json.loads, sys.stdin.buffer):
    match call["params"]:
        case {"settings": settings}:
            folder = settings["folder"]
            notify("timer", tag="tick", every=settings["every"])
            run("size", "process", ["du", "-sh"])
        case {"tag": "tick" | "shell"} | {"action": "refresh"}:
            run("size", "process", ["du", "-sh"])
        case {"action": "shell"}:
            run("shell", "host", ["sh"])
        case {"tag": "size", "result": {"stdout": str(text)}} if text:
            size = text.split()[0]
            notify("publish", topic="usage", message=size)
        case {"tag": "size"}:
            size = "Unknown"
    view = {"kind": "text", "props": {"ansi": f"Size: \x1b[1m{size}\x1b[0m"}}
    notify("render", state={"size": size}, view=view)
    write(id=call["id"], result={})
