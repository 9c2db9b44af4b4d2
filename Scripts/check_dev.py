#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""check_dev.py FACET: edits a tool under `facet dev`, while a terminal and Chromium show it.

Run it in the package that `facet new tea-timer` wrote, which it leaves as it was. It needs tmux, and the
Python of `Scripts/web-tools`.
"""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

PATIENCE_S = 300
FEATURE = Path("Plugins/TeaTimer/TeaTimerFeature.swift")
MANIFEST = FEATURE.with_name("plugin.yaml")
TMUX = ["tmux", "-L", f"check-dev-{os.getpid()}", "-f", os.devnull]
OPTIONS = [
    "--no-state",
    "--backend=terminal,web",
    "--set=features.other={plugin: tea-timer, scope: viewer, settings: {name: Other}}",
]


def tmux(*arguments: str) -> str:
    return subprocess.check_output([*TMUX, *arguments], text=True)


def wait_until(wish: str, holds: Callable[[str], object]) -> str:
    deadline = time.monotonic() + PATIENCE_S
    while not holds(screen := tmux("capture-pane", "-p", "-J")):
        if time.monotonic() > deadline:
            sys.exit(f"check_dev: the terminal never showed {wish}:\n{screen}")
        time.sleep(0.05)
    return screen


def see(*texts: str, without: str = "\0") -> str:
    return wait_until(
        f"{texts} without {without!r}",
        lambda screen: all(t in screen for t in texts) and without not in screen,
    )


def see_in_tab(page: Page, *texts: str) -> None:
    for text in texts:
        page.get_by_text(text).locator("visible=true").first.wait_for(timeout=PATIENCE_S * 1000)


def edit(file: Path, old: str, new: str) -> None:
    """Saves as most editors do, by renaming a new file over the old."""
    text, draft = file.read_text(), file.with_name(".draft")
    assert old in text, f"{file} lacks {old!r}"
    draft.write_text(text.replace(old, new))
    draft.replace(file)


def child_of(parent: int) -> int:
    return int(subprocess.check_output(["pgrep", "-P", str(parent), "-x", "facet|tea-timer"]))


def check_terminal_is_whole() -> None:
    modes = tmux("display-message", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}").split()
    settings = subprocess.check_output(
        ["stty", "-a", "-F", tmux("display-message", "-p", "#{pane_tty}").strip()]
    )
    assert modes == ["0", "0", "1"] and {b"icanon", b"echo"} <= set(settings.split()), (modes, settings)


def open_tab(page: Page) -> None:
    tmux("send-keys", "?")
    # The help wraps the address inside its frame.
    help_text = re.sub(r"[\s│┃]", "", see("To look only"))
    address = re.search(r"http://[\d.:]+/#token=[\w-]{22}", help_text)
    assert address, help_text
    tmux("send-keys", "?")
    see(without="To look only")
    page.goto(address[0])


def check_edits(page: Page) -> None:
    """The terminal and the tab each have their own instance of the second page's feature."""
    edit(FEATURE, 'Button("Wave") {', 'Button("Rest") {}\nButton("Wave") {')
    see("Rest")
    open_tab(page)
    see_in_tab(page, "Hello, Facet!")
    page.keyboard.press("Alt+2")
    see_in_tab(page, "Hello, Other!")
    page.get_by_role("button", name="Wave", exact=True).locator("visible=true").first.click()
    see_in_tab(page, "Waves: 1")
    tmux("send-keys", "w", "w", "w", "M-2", "Tab", "Enter", "Enter")
    see("Hello, Other!", "Waves: 2")

    edit(FEATURE, 'Text("Hello', 'Button("First") {}\nText("Howdy')
    see("Howdy, Other!", "Waves: 2")
    see_in_tab(page, "Howdy, Other!", "Waves: 1")
    tmux("send-keys", "Enter", "Enter")
    see("Waves: 4")

    edit(FEATURE, "state.waves += 1", "state.wavez += 1")
    see("Build failed", f"{FEATURE}:", "no member 'wavez'", "Howdy, Other!")
    see_in_tab(page, "no member 'wavez'", "Howdy, Other!")
    tmux("send-keys", "Enter")
    see("Build failed", "Waves: 5")
    page.reload()
    see_in_tab(page, "no member 'wavez'")

    edit(FEATURE, "var waves = 0", "var waves = 0, wavez = 70")
    edit(FEATURE, "Waves: ", "Added: \\(state.wavez), waves: ")
    see("Added: 70, waves: 5", without="Build")
    see_in_tab(page, "Added: 70")
    assert page.get_by_text("wavez").count() == 0
    tmux("send-keys", "M-1")
    see("Howdy, Facet!", "Added: 70, waves: 3")


def check_faults() -> None:
    edit(MANIFEST, "api: 1", "apy: 1")
    see("Build failed", "plugin.yaml:", "apy")
    edit(MANIFEST, "apy: 1", "api: 1")
    see("waves: 3", without="Build")

    edit(FEATURE, "state.wavez += 1", 'fatalError("planted")')
    edit(FEATURE, "Howdy", "Doomed")
    see("Doomed, Facet!")
    tmux("send-keys", "w")
    see("the tool crashed")
    check_terminal_is_whole()
    edit(FEATURE, "Doomed", "Back")
    see("Back, Facet!", "waves: 3")

    os.kill(child_of(child_of(int(tmux("display-message", "-p", "#{pane_pid}")))), signal.SIGKILL)
    wait_until("a second crash", lambda screen: screen.count("the tool crashed") == 2)
    check_terminal_is_whole()
    edit(FEATURE, "Back", "Again")
    see("Again, Facet!", "waves: 3")
    tmux("send-keys", "q")
    see("ended with 0")
    check_terminal_is_whole()


def main() -> None:
    originals = {file: file.read_text() for file in (FEATURE, MANIFEST)}
    command = shlex.join([sys.argv[1], "dev", *OPTIONS]) + '; echo "ended with $?"; read line'
    tmux(
        "new-session", "-d", "-x", "160", "-y", "40", "env", "SWIFT_BACKTRACE=enable=no", "sh", "-c", command
    )
    try:
        see("Hello, Facet!")
        with sync_playwright() as playwright:
            check_edits(playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page())
        check_faults()
    finally:
        tmux("kill-server")
        for file, text in originals.items():
            file.write_text(text)
    print("facet dev followed each edit, in a terminal and in a browser")


if __name__ == "__main__":
    main()
