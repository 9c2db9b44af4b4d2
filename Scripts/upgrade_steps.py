"""The upgrade steps of CHANGELOG.md, read and applied. CONTRIBUTING.md says how to write one."""

import difflib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import zip_longest

ANYTHING = "…"
ANY_LINES = "⋮"
UPDATE = "facet test --update"


@dataclass
class Replacement:
    """One before and after of a diff block."""

    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)

    def apply(self, text: str) -> str:
        return re.sub(self.pattern(), self.replace, text)

    def pattern(self) -> str:
        wanted = " ".join(" ".join(self.before).split())
        pieces = [r"\s+".join(map(re.escape, piece.split(" "))) for piece in wanted.split(ANYTHING)]
        start = r"\b" if wanted[0].isalnum() else ""
        end = "$" if wanted.endswith(ANYTHING) else r"\b" if wanted[-1].isalnum() else ""
        # Or it could begin at an earlier place that only starts alike.
        any_lines = f"(?s:(?:(?!{re.escape(self.before[0].strip())}).)*?)"
        return "(?m)" + start + "(.*?)".join(pieces).replace(ANY_LINES, any_lines) + end

    def replace(self, match: re.Match[str]) -> str:
        line = match.string[match.string.rfind("\n", 0, match.start()) + 1 :]
        indent = line[: len(line) - len(line.lstrip(" "))]
        margin = len(self.before[0]) - len(self.before[0].lstrip())
        kept = iter(match.groups())
        text = f"\n{indent}".join(each[margin:] for each in self.after)
        return re.sub(ANYTHING, lambda _: next(kept, ANYTHING), text)


@dataclass
class Step:
    """What one heading tells users to change."""

    title: str
    replacements: list[Replacement]
    text: str
    is_used: bool = False

    def marks(self, phrase: str) -> list[str]:
        """The texts of "`facet test --update` … PHRASE `A`, `B` or `C`"."""
        prose = " ".join(self.text.split())
        lists = re.findall(rf"{phrase} ((?:`[^`]+`(?:, | or )?)+)", prose) if f"`{UPDATE}`" in prose else []
        return re.findall(r"`([^`]+)`", " ".join(lists))


class Upgrade:
    """The steps from the last release, which are under the changelog's first "Upgrading from"."""

    def __init__(self, changelog: str) -> None:
        section = re.search(r"^### Upgrading from (\S+)\n(.*?)(?=^#{1,3} |\Z)", changelog, re.M | re.S)
        if not section:
            raise ValueError("there is no heading '### Upgrading from VERSION'")
        self.version = section[1]
        release = re.search(rf"^## {re.escape(self.version)} \(`(\w+)`\)", changelog, re.M)
        if not release:
            raise ValueError(f"there is no heading '## {self.version} (`COMMIT`)'")
        self.commit = release[1]
        self.steps = [read_step(text) for text in re.split(r"^#### ", section[2], flags=re.M)[1:]]

    def apply(self, text: str) -> str:
        for step in self.steps:
            for replacement in step.replacements:
                text, earlier = replacement.apply(text), text
                step.is_used |= text != earlier
        return text

    def unexplained(self, before: str, after: str) -> list[str]:
        """The lines of a rewritten snapshot whose change no step announces, as a diff."""
        if (
            before == after
            or self.announces("the snapshots that gain", lambda mark: after.count(mark) > before.count(mark))
            or self.announces("the snapshots that show", before.__contains__)
        ):
            return []
        old, new = before.splitlines(), after.splitlines()
        lines = []
        for tag, i, j, k, m in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if tag == "equal":
                continue
            for gone, come in zip_longest(old[i:j], new[k:m], fillvalue=""):
                if not self.announces("the lines that show", f"{gone}\n{come}".__contains__):
                    lines += [f"-{gone}", f"+{come}"]
        return lines

    def announces(self, phrase: str, is_found: Callable[[str], bool]) -> bool:
        for step in self.steps:
            if any(map(is_found, step.marks(phrase))):
                step.is_used = True
                return True
        return False


def read_step(text: str) -> Step:
    title = text.splitlines()[0]
    blocks = re.findall(r"^```diff\n(.*?)^```", text, re.M | re.S)
    replacements = [each for block in blocks for each in read_diff(block)]
    if any(not "".join(each.before).strip(ANYTHING + " ") for each in replacements):
        raise ValueError(f"the step '{title}' adds a line, but shows no line to add it beside")
    return Step(title, replacements, text)


def read_diff(block: str) -> list[Replacement]:
    """A blank line starts another replacement, and so does a `-` line after a `+` line."""
    replacements: list[Replacement] = []
    previous = ""
    for line in block.splitlines():
        sign, text = line[:1] if line.strip() else "", line[1:]
        if sign and (not previous or (previous, sign) == ("+", "-")):
            replacements.append(Replacement())
        if sign in ("-", " "):
            replacements[-1].before.append(text)
        if sign in ("+", " "):
            replacements[-1].after.append(text)
        previous = sign
    return replacements
