"""Plays keys/table.toml, with which a terminal, a browser and a window must all agree."""

import shutil
from pathlib import Path
from typing import Protocol

import tomllib
from webdriver.waiting import eventually

FOLDER = Path(__file__).parent / "keys"
TABLE = tomllib.loads((FOLDER / "table.toml").read_text())

# As a config, tmux, Playwright and xdotool spell them. Letters and the rest are the same in all.
NAMES = [
    ("ctrl+", "C-", "Control+", "ctrl+"),
    ("alt+", "M-", "Alt+", "alt+"),
    ("shift+tab", "BTab", "Shift+Tab", "shift+Tab"),
    ("tab", "Tab", "Tab", "Tab"),
    ("enter", "Enter", "Enter", "Return"),
    ("esc", "Escape", "Escape", "Escape"),
    ("space", "Space", "Space", "space"),
    ("backspace", "BSpace", "Backspace", "BackSpace"),
    ("up", "Up", "ArrowUp", "Up"),
    ("down", "Down", "ArrowDown", "Down"),
    ("left", "Left", "ArrowLeft", "Left"),
    ("right", "Right", "ArrowRight", "Right"),
    ("home", "Home", "Home", "Home"),
    ("end", "End", "End", "End"),
    ("pagedown", "NPage", "PageDown", "Next"),
    ("+", "+", "+", "plus"),
    ("-", "-", "-", "minus"),
    ("f2", "F2", "F2", "F2"),
    ("f9", "F9", "F9", "F9"),
    ("?", "?", "?", "question"),
    ("/", "/", "/", "slash"),
]
TMUX, PLAYWRIGHT, XDOTOOL = 1, 2, 3


class FrontEnd(Protocol):
    def press(self, keys: list[str], is_ahead: bool) -> None: ...
    def wait(self, text: str, is_shown: bool) -> None: ...
    def stop(self) -> object: ...


def spelled(key: str, column: int) -> str:
    return next((row[column] + key.removeprefix(row[0]) for row in NAMES if key.startswith(row[0])), key)


def lines_of(path: Path) -> list[str]:
    return path.read_text().splitlines() if path.exists() else []


def lay_out(folder: Path, monkeypatch) -> None:
    """Puts the board in a folder, for a front end that is about to start there."""
    shutil.copytree(FOLDER, folder, dirs_exist_ok=True)
    monkeypatch.setenv("DONE", str(folder / "done"))


def play(name: str, front_end: FrontEnd, folder: Path) -> None:
    try:
        front_end.wait("Crash", True)
        for step in TABLE[name]["steps"]:
            [(verb, text)] = step.items()
            if verb in ["press", "ahead"]:
                front_end.press(text.split(), is_ahead=verb == "ahead")
            else:
                front_end.wait(text, {"see": True, "gone": False}[verb])
        # Keys are acted on in order, so whatever else they did has started by the time that this has run.
        front_end.press(["f9"], is_ahead=False)
        eventually(lambda: lines_of(folder / "done"), lambda done: "end" in done)
    finally:
        front_end.stop()
    done = lines_of(folder / "done")
    assert sorted(done) == sorted([*TABLE[name]["did"], "end"]), done
