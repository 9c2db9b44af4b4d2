"""Plays keys/table.toml in a real terminal and in a browser, which must both agree with it."""

import subprocess
from contextlib import nullcontext
from pathlib import Path

import pytest
from conftest import FACET, expect, stalled, with_bad_link
from key_table import FOLDER, PLAYWRIGHT, TABLE, TMUX, lay_out, play, spelled
from webdriver.waiting import eventually


class Terminal:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        facet = [Path(FACET).resolve(), "--config", "board.yaml", "--no-state"]
        self.tmux("-f", "/dev/null", "new-session", "-d", "-x", "120", "-y", "40", *facet)
        self.pid = self.tmux("display-message", "-p", "#{pane_pid}").strip()

    def tmux(self, *arguments: str | Path) -> str:
        return subprocess.check_output(["tmux", "-u", "-S", "tmux", *arguments], cwd=self.folder, text=True)

    def press(self, keys: list[str], is_ahead: bool = False) -> None:
        self.tmux("send-keys", *(spelled(key, TMUX) for key in keys))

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
                self.page.keyboard.press(spelled(key, PLAYWRIGHT))

    def wait(self, text: str, is_shown: bool) -> None:
        found = self.page.get_by_text(text).filter(visible=True)
        expect(found.first).to_be_visible() if is_shown else expect(found).to_have_count(0)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    lay_out(tmp_path, monkeypatch)


@pytest.mark.parametrize("name", TABLE)
def test_in_a_terminal(name, tmp_path):
    play(name, Terminal(tmp_path), tmp_path)


@pytest.mark.parametrize("link", ["fast", "slow"])
@pytest.mark.parametrize("name", TABLE)
def test_in_a_browser(name, link, serve, visit, tmp_path):
    run = serve((FOLDER / "board.yaml").read_text())
    play(name, Browser(run, visit(run.control, with_bad_link), is_slow=link == "slow"), tmp_path)
