#!/usr/bin/env python3
"""Reports what breaks a release's public API in the built package. Usage: Scripts/check_api.py DESCRIPTION

DESCRIPTION is what describe_api.py printed for the release.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from describe_api import Description, describe_package, from_text


def imported(module: str, description: Description) -> set[str]:
    """What importing a module gives: its own facts, and those of the modules that it re-exports."""
    found = set()
    for fact in description.get(module, set()):
        kind, _, name = fact.partition(" ")
        if kind == "exports" and name in description:
            found |= imported(name, description)
        elif kind != "product":
            found.add(fact)
    return found


def split_parameters(fact: str) -> tuple[str, list[str]]:
    """A function's fact with `()` in place of its parameters, and those. Any other fact is left whole."""
    opening = re.search(r"\b(func [^(]+|init\??(<[^(]+)?|subscript(<[^(]+)?)\(", fact)
    if not opening:
        return fact, []
    parameters, depth, start = [], 0, opening.end()
    for token in re.finditer(r'"(\\.|[^"\\])*"|->|\.\.<|[][(){}<>,]', fact):
        if token.start() < opening.end():
            continue
        if depth == 0 and token[0] in (",", ")"):
            parameters.append(fact[start : token.start()].strip())
            start = token.end()
            if token[0] == ")":
                return fact[: opening.end()] + fact[token.start() :], list(filter(None, parameters))
        depth += (token[0] in ("(", "[", "{", "<")) - (token[0] in (")", "]", "}", ">"))
    return fact, []


def takes_same_calls(old: list[str], new: list[str]) -> bool:
    """Whether `new` differs only by parameters that have defaults, or have gained them."""
    remaining = list(old)
    for parameter in new:
        required, has_default, _ = parameter.partition(" = ")
        if remaining and remaining[0] in (parameter, required):
            remaining.pop(0)
        elif not has_default:
            return False
        elif any(" = " in later and later.startswith("_:") for later in remaining) and parameter.startswith(
            "_:"
        ):
            return False  # It would take the argument that was meant for the later one.
    return not remaining


def removals(old: set[str], new: set[str]) -> Iterator[str]:
    added = [split_parameters(fact) for fact in new - old]
    for fact in old - new:
        outline, parameters = split_parameters(fact)
        if not any(outline == other and takes_same_calls(parameters, theirs) for other, theirs in added):
            yield f"removed or changed: {fact}"


def breaking_additions(old: set[str], new: set[str]) -> Iterator[str]:
    """What a program's own conformance, or its `switch`, would lack."""
    released = set()
    for scope, _, declaration in (fact.partition("| ") for fact in old):
        if match := re.search(r"\b(?:protocol|enum) (\w+)", declaration):
            released.add(f"{scope.strip()}.{match[1]}".lstrip("."))
    for fact in new - old:
        scope, _, declaration = fact.partition(" | ")
        if scope not in released:
            continue
        if re.match(r"(indirect )?case ", declaration):
            yield f"new case: {fact}"
        elif declaration.startswith("requires "):
            has_default = fact.replace("| requires ", "| ") in new or re.search("associatedtype .* = ", fact)
            if not has_default:
                yield f"new requirement with no default: {fact}"


def breaks(old: Description, new: Description) -> list[str]:
    """Each break once, with the products that have it."""
    found: dict[str, list[str]] = {}
    for module, facts in sorted(old.items()):
        products = {fact for fact in facts if fact.startswith("product ")}
        if not products:
            continue
        if lost := products - new.get(module, set()):
            problems = [f"removed or changed: {fact}" for fact in lost]
        else:
            before, after = imported(module, old), imported(module, new)
            problems = [*removals(before, after), *breaking_additions(before, after)]
        for problem in problems:
            found.setdefault(problem, []).append(module)
    return [f"{problem}  ({', '.join(modules)})" for problem, modules in sorted(found.items())]


def main(path: str) -> int:
    found = breaks(from_text(Path(path).read_text()), describe_package())
    print("\n".join(found) or f"Nothing in {path} has broken.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
