"""A scratch pad that counts its words towards a goal."""

import json
import sys
from typing import Any


def write(**message: Any) -> None:
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def render(text: str, goal: int) -> None:
    words = len(text.split())
    editor = {"text": text, "placeholder": "Write here"}
    gauge = {"value": words, "maximum": goal, "text": f"{words} of {goal} words"}
    children = [
        {"id": "editor", "kind": "textEditor", "props": editor},
        {"kind": "gauge", "props": gauge},
    ]
    view = {"kind": "stack", "children": children}
    write(method="render", params={"state": {"text": text}, "view": view})


text, goal = "", 0
for request in map(json.loads, sys.stdin.buffer):
    answer: dict[str, Any] = {"result": {}}
    match request["method"], request["params"]:
        case "initialize", params:
            goal = params["settings"]["goal"]
            text = params.get("state", {}).get("text", "")
        case "event", {"target": "editor", "type": "change", "value": str(value)}:
            text = value
        case "send", {"action": "append", "args": {"line": str(line)}}:
            text = f"{text}\n{line}" if text else line
        case "send", {"action": "clear"}:
            text = ""
        case _, params:
            answer = {"error": {"code": -32602, "message": f"cannot do {params}"}}
    render(text, goal)
    write(id=request["id"], **answer)
