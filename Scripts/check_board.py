#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""check_board.py TEXT COMMAND...: fails unless the command shows the text in a terminal and in Chromium.

It needs tmux, and the Python of `Scripts/web-tools`.
"""

import os
import shutil
import subprocess
import sys
import time

from playwright.sync_api import sync_playwright

PATIENCE_S = 60


def check_terminal(text: str, command: list[str]) -> None:
    tmux = ["tmux", "-L", f"check-board-{os.getpid()}", "-f", os.devnull]
    subprocess.run([*tmux, "new-session", "-d", "-x", "120", "-y", "40", *command], check=True)
    deadline = time.monotonic() + PATIENCE_S
    try:
        while text not in (screen := subprocess.check_output([*tmux, "capture-pane", "-p"], text=True)):
            if time.monotonic() > deadline:
                sys.exit(f"the terminal never showed {text!r}:\n{screen}")
            time.sleep(0.05)
    finally:
        subprocess.run([*tmux, "kill-server"], check=False)


def check_browser(text: str, command: list[str]) -> None:
    with subprocess.Popen([*command, "--backend", "web"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                page.goto(server.stdout.readline())
                page.get_by_text(text).first.wait_for(timeout=PATIENCE_S * 1000)
        finally:
            server.terminate()


if __name__ == "__main__":
    for check in (check_terminal, check_browser):
        check(sys.argv[1], [*sys.argv[2:], "--no-state"])
    print(f"{sys.argv[1]!r} is shown in a terminal and in a browser")
