"""A view with a taker of keys at every level. It notes each key, press and action that reaches it."""

import json
import sys
from typing import Any

state: dict[str, Any] = {"row": 0, "text": "", "is_open": False}


def node(name: str, kind: str, *children: Any, **props: Any) -> dict[str, Any]:
    return {"id": name, "kind": kind, "props": props, "children": children}


def keys(*names: str) -> list[dict[str, str]]:
    return [{"key": name} for name in names]


def view() -> dict[str, Any]:
    rows = [
        node(name, "treeRow", node(f"{name}-text", "text", text=name), level=1, keys=keys(*own))
        for name, own in [("oak", []), ("elm", ["e", "end"]), ("ash", [])]
    ]
    tree = {"role": "tree", "selection": state["row"], "events": ["select", "submit"], "autofocus": True}
    children = [
        node("tree", "list", *rows, keys=keys("enter", "c"), **tree),
        node("field", "textField", text=state["text"], label="Field", events=["submit"]),
        node("button", "button", label="Button"),
    ]
    if state["is_open"]:
        stay = node("stay", "button", label="Stay", autofocus=True)
        children.append(node("dialog", "dialog", stay, title="A dialog", events=["cancel"]))
    return node("outer", "stack", *children, keys=keys("v", "space", "f2"))


def write(**message: Any) -> None:
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


for request in map(json.loads, sys.stdin):
    note = ""
    match request["params"]:
        case {"settings": {"log": path}}:
            log = path
        case {"action": "open"} | {"type": "cancel"}:
            state["is_open"] = not state["is_open"]
        case {"action": action}:
            note = f"action {action}"
        case {"type": "select", "value": row}:
            state["row"] = row
        case {"type": "change", "value": text}:
            state["text"] = text
        case {"type": "submit", "target": "field"}:
            note = f"submit {state['text']}"
        case {"type": "keyPress", "target": target, "value": key}:
            note = f"{target} takes {key}"
        case {"type": "press" | "submit" as kind, "target": target}:
            note = f"{kind} {target}"
    if note:
        with open(log, "a") as file:
            print(note, file=file)
    write(method="render", params={"view": view()})
    write(id=request["id"], result={})
