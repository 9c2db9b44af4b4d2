"""Seeded random views, from a process plugin. Each reaches the window as a patch to the one before."""

import json
import random

import pytest
from webdriver.waiting import eventually

PLUGIN = """
import json, sys
views = iter(json.load(open("views.json")))
for request in map(json.loads, sys.stdin):
    if request["params"].get("action") or "settings" in request["params"]:
        print(json.dumps({"jsonrpc": "2.0", "method": "render", "params": {"view": next(views)}}))
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": {}}), flush=True)
"""
NUMBERS = [0, 1, 3, 40, -2, 0.5, 1e-300, 1e308, -1e308, 2**62]
TEXTS = ["", "<b>&amp;", "a\0b", "é\u0301 👩‍👩‍👧", "_x_", "one\ntwo", "w" * 300]


def node(name, kind, children=(), **props):
    return {"id": name, "kind": kind, "props": props, "children": list(children)}


def oddity(pick: random.Random, name: str, depth: int = 0):
    """A node whose props have the right types, and any values."""

    def number():
        return pick.choice(NUMBERS)

    def whole():
        return int(pick.choice([each for each in NUMBERS if abs(each) < 2**63]))

    def some(make):
        return [make() for _ in range(pick.randrange(4))]

    def text():
        return pick.choice(TEXTS)

    def inner():
        return [oddity(pick, f"{name}.{index}", depth + 1) for index in range(pick.randrange(3 - depth))]

    scale = {"minimum": number(), "maximum": number()}
    axis = scale | {"format": pick.choice(["bytes", "duration", "seconds"]), "origin": number()}
    kinds = {
        "text": lambda: {"text": text(), "lineLimit": whole(), "color": pick.choice(["red", 200, "#102030"])},
        "button": lambda: {"label": text()},
        "textField": lambda: {"text": text(), "selection": {"anchor": whole(), "cursor": whole()}},
        "textEditor": lambda: {
            "text": text(),
            "highlights": some(lambda: {"start": whole(), "end": whole()}),
        },
        "picker": lambda: {"options": some(text), "selection": whole()},
        "dropDownPicker": lambda: {"options": some(text), "selection": whole()},
        "slider": lambda: scale | {"value": number(), "step": number()},
        "gauge": lambda: scale | {"value": number()},
        "sparkline": lambda: {"values": some(number)},
        "barChart": lambda: {"bars": some(lambda: {"label": text(), "value": number()})},
        "seriesChart": lambda: {
            "series": some(lambda: {"points": some(lambda: [number(), number()])}),
            "x": axis,
        },
        "canvas": lambda: {"marks": some(lambda: {"x": whole(), "y": whole(), "text": text()})},
        "list": lambda: {"children": inner(), "count": whole(), "selection": whole(), "rowHeight": whole()},
        "tabs": lambda: {"children": inner(), "options": some(text), "selection": whole()},
        "splitPanes": lambda: {"children": inner(), "value": number()},
        "layers": lambda: {"children": inner()},
        "stack": lambda: {"children": inner(), "axis": "horizontal", "spacing": whole()},
    }
    kind = pick.choice(list(kinds))
    box = {size: whole() for size in pick.sample(["width", "height", "minWidth", "maxHeight", "grow"], 1)}
    return node(name, kind, **kinds[kind](), **box)


@pytest.mark.parametrize("seed", range(2))
def test_it_shows_what_the_last_view_says(seed, launch, tmp_path):
    pick = random.Random(seed)
    rounds = [[f"mark/~{id}" for id in pick.sample(range(9), pick.randrange(1, 9))] for _ in range(15)]
    views = [
        node(
            "all",
            "stack",
            [node(mark, "text", text=f"{mark} in {index}") for mark in marks]
            + [oddity(pick, f"odd{place}") for place in range(4)],
        )
        for index, marks in enumerate(rounds)
    ]
    folder = tmp_path / "plugins/odd"
    folder.mkdir(parents=True)
    (folder / "views.json").write_text(json.dumps(views))
    (folder / "main.py").write_text(PLUGIN)
    (folder / "plugin.yaml").write_text("{id: odd, command: [python3, main.py], actions: {next: {key: f9}}}")
    window = launch("{plugin_paths: [plugins], features: {odd: }}")
    for index, marks in enumerate(rounds):
        if index:
            window.press("f9")
        expected = [f"{mark} in {index}" for mark in marks]
        eventually(lambda: [each.name for each in window.widgets() if "mark/" in each.name], expected.__eq__)


@pytest.mark.parametrize("line", ["line {} of the output", "line {} is \x1b[31mred\x1b[0m and long"])
def test_a_long_text_is_shown_whole_in_parts(launch, tmp_path, line):
    text = "\n".join(map(line.format, range(450)))
    (tmp_path / "output").write_text(text)
    window = launch("features: {command: {settings: {run: cat output}}}")
    window.wait("line 449 ")
    parts = [each.name for each in window.widgets() if each.role == "label" and each.name.startswith("line ")]
    assert len(parts) == 5
    assert "\n".join(parts) == text.replace("\x1b[31m", "").replace("\x1b[0m", "")
