"""Plays keys/table.toml in a real terminal and in a browser, which must both agree with it."""

import shutil
import subprocess
from contextlib import nullcontext
from pathlib import Path

import pytest
import tomllib
from conftest import FACET, expect, lines_of, stalled, with_bad_link
from webdriver.waiting import eventually

FOLDER = Path(__file__).parent / "keys"
TABLE = tomllib.loads((FOLDER / "table.toml").read_text())

# As a config, tmux and Playwright spell them. Letters and the rest are the same in all.
NAMES = [
    ("ctrl+", "C-", "Control+"),
    ("alt+", "M-", "Alt+"),
    ("shift+tab", "BTab", "Shift+Tab"),
    ("tab", "Tab", "Tab"),
    ("enter", "Enter", "Enter"),
    ("esc", "Escape", "Escape"),
    ("space", "Space", "Space"),
    ("backspace", "BSpace", "Backspace"),
    ("up", "Up", "ArrowUp"),
    ("down", "Down", "ArrowDown"),
    ("left", "Left", "ArrowLeft"),
    ("right", "Right", "ArrowRight"),
    ("home", "Home", "Home"),
    ("end", "End", "End"),
    ("pagedown", "NPage", "PageDown"),
    ("f2", "F2", "F2"),
    ("f9", "F9", "F9"),
]


def spelled(key: str, column: int) -> str:
    return next((row[column] + key.removeprefix(row[0]) for row in NAMES if key.startswith(row[0])), key)


class Terminal:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        facet = [Path(FACET).resolve(), "--config", "board.yaml", "--no-state"]
        self.tmux("-f", "/dev/null", "new-session", "-d", "-x", "120", "-y", "40", *facet)
        self.pid = self.tmux("display-message", "-p", "#{pane_pid}").strip()

    def tmux(self, *arguments: str | Path) -> str:
        return subprocess.check_output(["tmux", "-u", "-S", "tmux", *arguments], cwd=self.folder, text=True)

    def press(self, keys: list[str], is_ahead: bool = False) -> None:
        self.tmux("send-keys", *(spelled(key, 1) for key in keys))

    def wait(self, text: str, is_shown: bool) -> None:
        eventually(lambda: self.tmux("capture-pane", "-p"), lambda screen: (text in screen) == is_shown)

    def stop(self) -> None:
        """Facet gives its jobs time to finish, and tmux ends with it."""
        subprocess.run(["kill", self.pid], check=True)
        has_session = ["tmux", "-S", "tmux", "has-session"]
        eventually(lambda: subprocess.run(has_session, cwd=self.folder, capture_output=True).returncode)


class Browser:
    def __init__(self, run, page, is_slow: bool) -> None:
        self.stop, self.page, self.is_slow = run.stop, page, is_slow

    def press(self, keys: list[str], is_ahead: bool = False) -> None:
        with stalled(self.page) if is_ahead or self.is_slow else nullcontext():
            for key in keys:
                self.page.keyboard.press(spelled(key, 2))

    def wait(self, text: str, is_shown: bool) -> None:
        found = self.page.get_by_text(text).filter(visible=True)
        expect(found.first).to_be_visible() if is_shown else expect(found).to_have_count(0)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("DONE", str(tmp_path / "done"))


@pytest.mark.parametrize("name", TABLE)
def test_in_a_terminal(name, tmp_path):
    play(name, Terminal(tmp_path), tmp_path)


@pytest.mark.parametrize("link", ["fast", "slow"])
@pytest.mark.parametrize("name", TABLE)
def test_in_a_browser(name, link, serve, visit, tmp_path):
    run = serve((FOLDER / "board.yaml").read_text())
    play(name, Browser(run, visit(run.control, with_bad_link), is_slow=link == "slow"), tmp_path)


def play(name: str, front_end: Terminal | Browser, tmp_path: Path) -> None:
    try:
        front_end.wait("Crash", True)
        for step in TABLE[name]["steps"]:
            [(verb, text)] = step.items()
            if verb in ["press", "ahead"]:
                front_end.press(text.split(), is_ahead=verb == "ahead")
            else:
                front_end.wait(text, {"see": True, "gone": False}[verb])
        # Keys are acted on in order, so whatever else they did has started by the time that this has run.
        front_end.press(["f9"])
        eventually(lambda: lines_of(tmp_path / "done"), lambda done: "end" in done)
    finally:
        front_end.stop()
    assert sorted(lines_of(tmp_path / "done")) == sorted([*TABLE[name]["did"], "end"])
