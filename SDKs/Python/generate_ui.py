#!/usr/bin/env python3
"""Writes facet/ui.py from ../nodes.json, the catalogue of node kinds. With --check, only compares."""

import json
import re
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
TARGET = HERE / "facet/ui.py"

# The catalogue has names only. Here are their types, by `owner.name` where one owner differs.
TYPES = {
    name: type
    for type, names in {
        "int": """width height minWidth maxWidth minHeight maxHeight grow level spacing lineLimit count start
            end offset line length lineCount selection rowHeight column parent decimals anchor cursor x y""",
        "float": "value minimum maximum step origin",
        "bool": """bold dim italic underline strikethrough inverse disabled invalid autofocus sizedByParent
            hiddenIfCut secure lineNumbers continues wraps canUndo canRedo isOn sortsByClickOnly marked
            expanded loading code pinned sortable""",
        "str": "title label role language text ansi placeholder link key detail unit",
        "Color": "color background textColor",
        "Align": "align verticalAlign",
        "Sequence[int]": "padding endings",
        "Sequence[str]": "options suggestions",
        "Sequence[float | None]": "values",
        "Sequence[Sequence[float | None]]": "points",
        "Mapping[str, Any]": "found copied textViewer.selection documentEditor.selection",
        'Literal["rounded", "square", "heavy", "double"]': "border",
        'Literal["vertical", "horizontal"]': "axis",
        'Literal["ascending", "descending"]': "sorted",
        'Literal["bytes", "duration", "seconds"]': "format",
    }.items()
    for name in names.split()
}
# What each event's handler is called with.
VALUES = {
    name: type
    for type, names in {
        "": "press cancel undo redo",
        "str": "change keyPress textField.submit",
        "int": "select submit selectColumn",
        "bool": "focus toggle.change treeRow.change",
        "float": "slider.change splitPanes.change",
        "Selection": "textField.select textEditor.select textViewer.select documentEditor.select",
        "Window": "window",
        "SortChange": "sortChange",
        "Mapping[str, Any]": "click pointerDrag sizeChange find copy edit",
        "Mapping[str, Any] | None": "hover",
    }.items()
    for name in names.split()
}
# The classes of the props that are objects. A plural is a list of them.
CLASSES = {"x": "Axis", "y": "Axis", "selection": "Selection", "series": "Series"}
# The kinds that take no children, each with the prop that comes first and needs no name.
LEAVES = {
    kind: prop
    for prop, kinds in {
        "": "spacer divider listBullet",
        "text": "text textField textEditor toast",
        "label": "button toggle spinner",
        "options": "picker dropDownPicker",
        "value": "slider progressBar gauge",
        "values": "sparkline",
        "bars": "barChart",
        "marks": "canvas",
        "items": "menuButton",
        "series": "seriesChart",
        "tiles": "statGrid",
    }.items()
    for kind in kinds.split()
}

HEADER = '''"""A function for each kind of node. Facet's docs/nodes.md says what the props and events mean."""

# Written by generate_ui.py from the catalogue of nodes. Do not edit.
# fmt: off

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from .nodes import Child, Node, check_options

if TYPE_CHECKING:
    from typing_extensions import Unpack

Color = str | int
Align = Literal["start", "center", "end"]


class Window(TypedDict):
    start: int
    count: int


class SortChange(TypedDict):
    column: int
    descending: bool'''

FOOTER = """def _make(
    builder: str, kind: str, children: Child, common: Mapping[str, Any], /, **own: Any
) -> Node:
    check_options(builder, common, own, Common.__annotations__)
    return Node(kind, children, **own, **common)
"""


def snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), name)


def look_up(types: dict[str, str], owner: str, name: str) -> str:
    if (type := types.get(f"{owner}.{name}", types.get(name))) is None:
        sys.exit(f"{owner} has the new name {name!r}; give it a type in {Path(__file__).name}")
    return type


def class_name(prop: str) -> str:
    return CLASSES.get(prop, prop.removesuffix("s").title())


def options(kind: str, entry: dict[str, Any]) -> dict[str, str]:
    """The name and type of each prop and handler."""
    found = {}
    for prop in entry["props"]:
        if prop in entry["members"]:
            found[snake_case(prop)] = (
                f"Sequence[{class_name(prop)}]" if prop.endswith("s") else class_name(prop)
            )
        # A node wants the events that it has handlers for.
        elif prop != "events":
            found[snake_case(prop)] = look_up(TYPES, kind, prop)
    for event in entry["events"]:
        found[f"on_{snake_case(event)}"] = f"Callable[[{look_up(VALUES, kind, event)}], object]"
    return {name: f"{type} | None" for name, type in found.items()}


def typed_dict(name: str, members: dict[str, str]) -> str:
    return "\n".join(
        [f"class {name}(TypedDict, total=False):", *(f"    {n}: {t}" for n, t in members.items())]
    )


def builder(name: str, kind: str, own: dict[str, str], **fixed: str) -> str:
    own = {option: type for option, type in own.items() if option not in fixed}
    parameters = [f"{option}: {type} = None" for option, type in own.items()]
    arguments = [f"{option}={option}" for option in own] + [f'{n}="{value}"' for n, value in fixed.items()]
    if kind not in LEAVES:
        parameters.insert(0, "*children: Child")
    elif first := LEAVES[kind]:
        rest = [parameter for parameter in parameters if not parameter.startswith(f"{first}:")]
        parameters = [f"{first}: {own.get(first, 'str | None')} = None", *(["*"] if rest else []), *rest]
        # It is a prop of every node, so a type checker must not find it twice.
        if first not in own:
            parameters.insert(1, "/")
    return "\n".join(
        [
            f"def {name}(",
            *(f"    {parameter}," for parameter in [*parameters, "**common: Unpack[Common]"]),
            ") -> Node:",
            *(['    common.setdefault("label", label)'] if "/" in parameters else []),
            "    return _make(",
            f'        "{name}", "{kind}", {"None" if kind in LEAVES else "children"}, common,',
            *(f"        {argument}," for argument in arguments),
            "    )",
        ]
    )


def generate() -> str:
    catalogue = json.loads((HERE.parent / "nodes.json").read_text())
    common, kinds = catalogue["common"], catalogue["kinds"]
    classes = {
        class_name(prop): {name: look_up(TYPES, prop, name) for name in names}
        for entry in [common, *kinds.values()]
        for prop, names in entry["members"].items()
    }
    classes["Common"] = {"id": "str | None", **options("every node", common)}
    stack = options("stack", kinds["stack"])
    parts = [
        HEADER,
        *(typed_dict(name, members) for name, members in classes.items()),
        builder("vstack", "stack", stack, axis="vertical"),
        builder("hstack", "stack", stack, axis="horizontal"),
        *(builder(snake_case(kind), kind, options(kind, entry)) for kind, entry in kinds.items()),
        FOOTER,
    ]
    return "\n\n\n".join(parts)


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        TARGET.write_text(generate())
    elif TARGET.read_text() != generate():
        sys.exit(f"{TARGET} is out of date; run {__file__}")
