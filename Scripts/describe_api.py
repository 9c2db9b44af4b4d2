#!/usr/bin/env python3
"""Prints the public API of the package in the working directory, once it is built.

Under each `[Module]`, a line is one fact that a program may rely on. No fact names the module of a type, so a
type that moves keeps its lines.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Description = dict[str, set[str]]
JSON = dict[str, Any]

# The compiler adds these by itself.
IMPLIED_PROTOCOLS = {"Copyable", "Escapable", "BitwiseCopyable", "SendableMetatype"}


def output(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def spelling(symbol: JSON) -> str:
    """A declaration, without what callers cannot see: parameters' inner names, and some modifiers."""
    text = "".join(
        "\0" if part["kind"] == "internalParam" else part["spelling"]
        for part in symbol["declarationFragments"]
    )
    text = re.sub(r"(?<=[\w`]) \0", "", text).replace("\0", "_")
    return " ".join(re.sub(r"\b(final|convenience) |@discardableResult", "", text).split())


def without_aliases(fact: str) -> str:
    """A dictionary literal gives `Value` aliases of its own name, which the compiler prints by chance."""
    return re.sub(r"\bValue(\.Object)?\.Value\b", "Value", fact)


def conditions(constraints: list[JSON], owner: JSON | None) -> str:
    """The conditions of an extension, beyond those that its type always has."""
    always = spelling(owner).partition(" where ")[2].split(", ") if owner else []
    written = (c for c in constraints if c["rhs"] not in IMPLIED_PROTOCOLS)
    texts = (f"{c['lhs']} {'==' if c['kind'] == 'sameType' else ':'} {c['rhs']}" for c in written)
    extra = sorted(text for text in texts if text not in always)
    return f" if {', '.join(extra)}" if extra else ""


def declaration_facts(symbol: JSON) -> Iterator[str]:
    """Reading and setting are apart, so that a property may gain a setter."""
    text = spelling(symbol)
    readable = re.sub(r"\blet ", "var ", re.sub(r" \{ get( set| nonmutating set)? \}", "", text))
    yield readable
    if setter := re.search(r"(nonmutating )?set \}", text):
        yield f"{readable} {{ {setter[0]}"
    elif re.search(r"\bvar [^{]*$", text):
        yield f"{readable} {{ set }}"
    if symbol["accessLevel"] == "open":
        yield f"{readable} is open"


def facts(graph: JSON, symbols: dict[str, JSON]) -> Iterator[str]:
    """`symbols` holds those of every module, by their ids."""
    owners = {r["source"]: r["target"] for r in graph["relationships"] if r["kind"] == "memberOf"}
    required = {r["source"] for r in graph["relationships"] if r["kind"] == "requirementOf"}
    for symbol in graph["symbols"]:
        key = symbol["identifier"]["precise"]
        constraints = symbol.get("swiftExtension", {}).get("constraints", [])
        scope = ".".join(symbol["pathComponents"][:-1])
        scope += conditions(constraints, symbols.get(owners.get(key, "")))
        for fact in declaration_facts(symbol):
            yield f"{scope} | {'requires ' if key in required else ''}{fact}".lstrip()
    for link in graph["relationships"]:
        source, target = symbols.get(link["source"]), symbols.get(link["target"])
        if link["kind"] not in ("conformsTo", "inheritsFrom") or not source:
            continue
        name = target["pathComponents"][-1] if target else link.get("targetFallback", "").split(".")[-1]
        if name and name not in IMPLIED_PROTOCOLS:
            condition = conditions(link.get("swiftConstraints", []), source)
            yield f"{'.'.join(source['pathComponents'])}{condition} | is {name}"


def describe_modules(
    sources: dict[str, Path], products: dict[str, list[str]], search: list[str]
) -> Description:
    """Describes the modules of `products`, and those that they re-export. `search` finds them, built."""
    description: Description = {}
    waiting = [module for modules in products.values() for module in modules]
    while waiting:
        module = waiting.pop()
        if module in sources and module not in description:
            text = "\n".join(path.read_text() for path in sources[module].rglob("*.swift"))
            exported = re.findall(r"^\s*@_exported (?:public )?import (\w+)$", text, re.MULTILINE)
            description[module] = {f"exports {name}" for name in exported}
            description[module] |= {f"product {name}" for name in products if module in products[name]}
            waiting += exported

    target = json.loads(output("swiftc", "-print-target-info"))["target"]["triple"]
    graphs: list[tuple[str, JSON]] = []
    for module in description:
        with tempfile.TemporaryDirectory() as folder:
            options = ["-target", target, "-skip-synthesized-members", "-output-dir", folder]
            output("swift-symbolgraph-extract", "-module-name", module, *options, *search)
            graphs += [(module, json.loads(path.read_bytes())) for path in Path(folder).iterdir()]
    symbols = {symbol["identifier"]["precise"]: symbol for _, graph in graphs for symbol in graph["symbols"]}
    for module, graph in graphs:
        description[module].update(map(without_aliases, facts(graph, symbols)))
    return description


def describe_package() -> Description:
    package = json.loads(output("swift", "package", "describe", "--type", "json"))
    sources = {target["name"]: Path(target["path"]) for target in package["targets"]}
    products = {p["name"]: p["targets"] for p in package["products"] if "library" in p["type"]}
    build = Path(".build/debug")
    maps = [
        path
        for target in package["targets"]
        if target["module_type"] != "SwiftTarget"
        for path in (
            build / f"{target['name']}.build/module.modulemap",
            sources[target["name"]] / "module.modulemap",
        )
        if path.exists()
    ]
    search = [part for path in maps for part in ("-Xcc", f"-fmodule-map-file={path.resolve()}")]
    return describe_modules(sources, products, ["-I", str(build / "Modules"), *search])


def to_text(description: Description) -> str:
    return "\n\n".join("\n".join([f"[{name}]", *sorted(description[name])]) for name in sorted(description))


def from_text(text: str) -> Description:
    sections = (section.splitlines() for section in text.split("\n\n"))
    return {heading.strip("[]"): set(map(without_aliases, lines)) for heading, *lines in sections}


if __name__ == "__main__":
    print(to_text(describe_package()))
