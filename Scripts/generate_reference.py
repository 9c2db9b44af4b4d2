#!/usr/bin/env python3
"""Writes the manual's tables of the bundled plugins: their settings, actions and view state.

Usage: Scripts/generate_reference.py FACET [--check]

FACET is a build of this checkout. It has the manifests, and the types that give an action its arguments
and a view state its fields. A table stands between `<!-- generated: KIND PLUGIN -->` and `<!-- end -->`.
With --check nothing is written, and the status is 1 if a table is stale or missing.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parents[1]
MARKED = re.compile(r"(<!-- generated: (\w+) (\w+) -->\n).*?(<!-- end -->)", re.S)

# What these plugins have in common is listed once, under the name `records`.
RECORD_PLUGINS = ["command", "http", "sql"]

# The least that each plugin needs to start. Nothing is run, as this script takes their requests.
REQUIRED_SETTINGS = {
    "command": {"run": "true"},
    "http": {"url": "http://localhost/"},
    "sql": {"database": "none.db", "query": "select 1"},
    "logs": {"path": "none.log"},
    "markdown": {"text": "None"},
}

# The fields that are meant for references. A manifest does not describe a view state, so the words are here.
FIELDS = {
    "records": {
        "row": "The selected row, by column title, as in `${pods.row.NAME}`.",
        "marked": "The marked rows, as in `${pods.marked[].NAME}`.",
        "count": "The number of rows that pass the filter.",
        "filter": "The text of the filter.",
        "output": "The output, if it is shown as plain text.",
        "failure": "Why the last poll failed.",
        "isStale": "Whether the pane shows the data of an earlier poll.",
        "isAlerting": "Whether an alert is firing.",
    },
    "logs": {
        "line": "The text of the selected line, or with `format: jsonl` its record.",
        "filter": "The text of the filter.",
        "status": "A command's status: `starting`, `running`, `stopping`, `stopped` or `exited`.",
        "code": "The exit status, once the command has exited.",
        "pid": "The process id, while the command runs.",
        "since": "When the status last changed, as in `2027-01-02T09:14:02Z`.",
    },
    "choice": {"value": "The chosen option, or the committed text."},
    "markdown": {"text": "The document.", "failure": "Why the document could not be read."},
    "counter": {"count": "The count.", "isTicking": "Whether it is counting by itself."},
    "todo": {"items": "The items, each with `id`, `title` and `completed`."},
    "weather": {"places": "The places, each with its `place` and its `forecast`."},
}


def output_of(*command: str, stdin: str = "") -> str:
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def read_plugins(facet: str) -> dict[str, Json]:
    """The manifest of each bundled plugin, with the schemas of its view state's fields under `fields`."""
    ids = [re.findall(r"^id: (\S+)", path.read_text("utf-8"), re.M)[0] for path in manifest_paths()]
    plain = [facet, "--config", "/dev/null", "--no-state"]
    plugins = {id: json.loads(output_of(*plain, "plugins", id, "--json")) for id in ids}
    capabilities = sorted({name for plugin in plugins.values() for name in plugin["capabilities"]})
    calls: list[Json] = [{"method": "initialize", "params": {"handles": capabilities}}]
    for id in ids:
        opening = {"plugin": id, "feature": id, "settings": REQUIRED_SETTINGS.get(id, {})}
        calls.append({"method": "open", "params": opening})
        calls.append({"id": id, "method": "describe", "params": {"feature": id}})
    lines = "".join(json.dumps({"jsonrpc": "2.0", **call}) + "\n" for call in calls)
    for message in map(json.loads, output_of(*plain, "--backend", "json", stdin=lines).splitlines()):
        if "error" in message:
            sys.exit(f"{message['id']}: {message['error']['message']}")
        if "result" in message:
            plugins[message["id"]]["fields"] = message["result"]["state"]["properties"]
    return plugins


def manifest_paths() -> list[Path]:
    return sorted(ROOT.glob("Plugins/*/plugin.yaml"))


def set_shared_apart(plugins: dict[str, Json]) -> None:
    """Moves what `command`, `http` and `sql` share to the entry `records`."""
    files = "".join(path.read_text("utf-8") for path in sorted(ROOT.glob("Plugins/Records/*.yaml")))
    first, *others = (plugins[id] for id in RECORD_PLUGINS)
    shared = {
        "settings": {name: first["settings"][name] for name in re.findall(r"^(\w+):", files, re.M)},
        "actions": {
            name: action
            for name, action in first["actions"].items()
            if all(other["actions"].get(name) == action for other in others)
        },
        "fields": first["fields"],
    }
    for plugin in [first, *others]:
        for part, entries in shared.items():
            plugin[part] = {name: entry for name, entry in plugin[part].items() if entries.get(name) != entry}
    plugins["records"] = shared


def code(names: Iterable[Any]) -> str:
    return ", ".join(f"`{name if isinstance(name, str) else json.dumps(name)}`" for name in names)


def setting_rows(settings: Json, prefix: str = "") -> Iterable[list[str]]:
    for name, setting in settings.items():
        kind = code(setting["values"]) if "values" in setting else setting["type"]
        if setting["required"]:
            kind += ", required"
        elif "default" in setting:
            kind += f" (default {code([setting['default']])})"
        yield [f"`{prefix}{name}`", kind, setting["help"]]
        yield from setting_rows(setting.get("fields", {}), f"{prefix}{name}.")


def action_rows(actions: Json) -> Iterable[list[str]]:
    for name, action in actions.items():
        arguments = f"({', '.join(action['arguments'])})" if action.get("arguments") else ""
        keys = f" (key {code(action['keys'])})" if action.get("keys") else ""
        yield [f"`{name}{arguments}`{keys}", action["help"]]


def field_rows(id: str, fields: Json) -> Iterable[list[str]]:
    for name, meaning in FIELDS.get(id, {}).items():
        if name not in fields:
            sys.exit(f"the view state of {id} has no field '{name}'; mend FIELDS in {__file__}")
        yield [f"`{name}`", meaning]


def table(titles: list[str], rows: Iterable[list[str]]) -> str:
    """A table in Markdown, or nothing if it has no rows."""
    body = [[cell.replace("|", "\\|") for cell in row] for row in rows]
    lines = [titles, ["---"] * len(titles), *body] if body else []
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def make_tables(plugins: dict[str, Json]) -> dict[tuple[str, str], str]:
    tables = {}
    for id, plugin in plugins.items():
        tables["settings", id] = table(["Setting", "Type", "Meaning"], setting_rows(plugin["settings"]))
        tables["actions", id] = table(["Action", "Meaning"], action_rows(plugin["actions"]))
        tables["fields", id] = table(["Field for references", "Meaning"], field_rows(id, plugin["fields"]))
    return {name: text for name, text in tables.items() if text}


def main(facet: str, only_checks: bool) -> None:
    plugins = read_plugins(facet)
    set_shared_apart(plugins)
    tables = make_tables(plugins)
    unplaced = set(tables)
    problems = []
    for page in sorted(ROOT.glob("docs/*.md")):
        old = page.read_text("utf-8")
        new = MARKED.sub(lambda match: match[1] + tables.get((match[2], match[3]), "") + match[4], old)
        unplaced -= {(match[2], match[3]) for match in MARKED.finditer(old)}
        if new != old and only_checks:
            problems.append(f"docs/{page.name} has a stale table; run 'make reference'")
        elif new != old:
            page.write_text(new, "utf-8")
    problems += [f"no page has '<!-- generated: {kind} {id} -->'" for kind, id in sorted(unplaced)]
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--check"]):
        sys.exit(__doc__)
    main(sys.argv[1], only_checks="--check" in sys.argv)
