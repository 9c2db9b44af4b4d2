"""Runs Facet with the desktop backend, on the display that Scripts/with-desktop has made."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from webdriver.waiting import PATIENCE_MS
from window import Window, xdotool

ROOT = Path(__file__).parents[2]
FACET = os.environ.get("FACET", ROOT / ".build/debug/facet")
SHOWCASE = os.environ.get("SHOWCASE", ROOT / ".build/debug/showcase")


def write_rows(folder: Path, *rows: str) -> None:
    (folder / "draft").write_text("\n".join(["NAME  LOAD", *rows, ""]))
    (folder / "draft").rename(folder / "rows")


@pytest.fixture(autouse=True)
def never_hang():
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail("it hangs"))
    signal.alarm(4 * PATIENCE_MS // 1000)
    yield
    signal.alarm(0)


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Opens a config. Any complaint of GTK's ends the window, and so fails the test."""
    monkeypatch.setenv("G_DEBUG", "fatal-warnings")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    # Or else the pointer would hover wherever the last test left it.
    xdotool("mousemove", 0, 0)
    windows = []

    def start(config=None, *arguments, program=FACET):
        if config:
            (tmp_path / "board.yaml").write_text(config)
        command = [program, "--config", "board.yaml", "--backend", "desktop", *arguments]
        with open(tmp_path / "errors", "w") as errors:
            process = subprocess.Popen(command, cwd=tmp_path, stderr=errors, stdout=errors)
        windows.append(Window(process, tmp_path / "errors"))
        return windows[-1]

    yield start
    for window in windows:
        window.stop()
