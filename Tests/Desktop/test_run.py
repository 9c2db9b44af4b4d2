"""How a run with a window starts and ends, and what it does with the desktop."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from conftest import FACET, write_rows
from key_table import lines_of
from webdriver.waiting import eventually
from window import Window, clipboard

JOB = """
features:
  counter:
    actions:
      work: {key: w, run: "until [ -e go ]; do sleep 0.05; done; echo finished > done"}
"""
ROWS = """
features:
  pods:
    plugin: command
    settings:
      {run: cat rows, show: table, key: NAME, every: 200ms, value: LOAD, critical: 90, alert: {after: 1}}
    actions:
      kill: {key: K, run: "echo ${self.row.NAME} >> done"}
      yank: {key: "y", copy: "${self.row.NAME}"}
      visit: {key: o, open: "http://127.0.0.1/${self.row.NAME}"}
"""


def test_closing_with_a_job_running_asks_first(launch):
    window = launch(JOB)
    window.press("+ w")
    window.wait("Running")
    window.close()
    window.wait("is still running. End it and quit?")
    window.press("n")
    window.wait("End it and quit?", is_shown=False)
    window.close()
    window.wait("End it and quit?")
    window.press("y")
    assert window.process.wait() == 0
    launch().wait("Count: 1")


def test_if_the_window_dies_facet_says_so_finishes_its_job_and_saves(launch, tmp_path):
    window = launch(JOB)
    window.press("+ w")
    window.wait("Running")
    os.kill(window.pid, signal.SIGKILL)
    (tmp_path / "go").touch()
    assert window.process.wait() == 1
    assert "the window's program ended with status 137" in window.errors.read_text()
    assert lines_of(tmp_path / "done") == ["finished"]
    launch().wait("Count: 1")


def test_if_facet_dies_the_window_says_so_and_keeps_what_was_typed(launch):
    window = launch("features: {todo: }")
    window.find("text", "What needs to be done?", "focused")
    window.process.send_signal(signal.SIGSTOP)
    window.type("Not\nyet")
    window.wait("Facet is not answering")
    window.process.kill()
    window.wait("Facet has ended unexpectedly")
    window.press("ctrl+a ctrl+c")
    eventually(clipboard, lambda text: text == "Notyet")
    window.close()
    eventually(lambda: not window.is_open)


def test_a_signal_ends_both(launch):
    window = launch(JOB)
    window.process.terminate()
    assert window.process.wait() == 128 + signal.SIGTERM
    eventually(lambda: not window.is_open)


def test_it_says_what_is_missing(tmp_path):
    def complaint(program, **environment):
        command = [program, "--backend", "desktop", "--no-state"]
        run = subprocess.run(
            command, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True
        )
        assert run.returncode == 1
        return run.stderr

    assert "there is no display to open it on" in complaint(FACET, DISPLAY="")
    assert "run `make desktop install`" in complaint(shutil.copy(FACET, tmp_path), PATH="/nowhere")


def test_beside_a_terminal(tmp_path):
    def tmux(*arguments):
        return subprocess.run(
            ["tmux", "-S", "tmux", *arguments], cwd=tmp_path, capture_output=True, text=True
        ).stdout

    (tmp_path / "board.yaml").write_text(JOB)
    facet = [FACET, "--config", "board.yaml", "--no-state", "--backend", "terminal,desktop"]
    server = subprocess.Popen(["tmux", "-S", "tmux", "-f", "/dev/null", "-D"], cwd=tmp_path)
    try:
        eventually((tmp_path / "tmux").exists)
        tmux("new-session", "-d", *facet)
        window = Window(server, tmp_path / "board.yaml")
        window.press("+")
        eventually(lambda: "Count: 1" in tmux("capture-pane", "-p"))
        tmux("send-keys", "+")
        window.wait("Count: 2")
        # The first backend leads the run.
        window.close()
        eventually(lambda: not window.is_open)
        tmux("send-keys", "+")
        assert "Warning" not in eventually(
            lambda: tmux("capture-pane", "-p"), lambda screen: "Count: 3" in screen
        )
    finally:
        server.terminate()
        server.wait()


def test_a_menu_acts_only_on_the_row_that_it_was_opened_for(launch, tmp_path):
    write_rows(tmp_path, "api   1", "db    2", "web   3")
    window = launch(ROWS)
    window.click(window.find("label", "db"), button=3)
    item = window.find("menu item", "Kill")
    write_rows(tmp_path, "api   1", "web   3")
    window.wait("label: db", is_shown=False)
    item.activate()
    window.wait("Warning")
    window.click(window.find("label", "api"))
    window.press("K")
    assert eventually(lambda: lines_of(tmp_path / "done")) == ["api"]


def test_the_clipboard_links_and_notifications_are_the_desktops(launch, tmp_path, monkeypatch):
    for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME"]:
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "applications").mkdir()
    (tmp_path / "browser").write_text(f'echo "$1" > {tmp_path}/opened')
    entry = f"[Desktop Entry]\nType=Application\nName=Browser\nExec=sh {tmp_path}/browser %u\n"
    (tmp_path / "applications/browser.desktop").write_text(entry)
    (tmp_path / "mimeapps.list").write_text("[Default Applications]\nx-scheme-handler/http=browser.desktop\n")
    write_rows(tmp_path, "api   1")
    with open(tmp_path / "heard", "w") as heard:
        service = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("notifications.py")], stdout=heard
        )
    try:
        eventually(lambda: lines_of(tmp_path / "heard"))
        window = launch(ROWS)
        window.wait("api")
        window.press("y o")
        eventually(clipboard, lambda text: text == "api")
        assert eventually(lambda: lines_of(tmp_path / "opened")) == ["http://127.0.0.1/api"]
        write_rows(tmp_path, "api   99")
        eventually(
            lambda: lines_of(tmp_path / "heard"), lambda lines: "api" in lines[-1] and "99" in lines[-1]
        )
    finally:
        service.terminate()


def test_typing_into_a_field_that_a_reload_took_away_runs_no_action(launch, tmp_path):
    window = launch("features: {todo: }")
    window.type("a")
    window.wait_for_text("What needs to be done?", "a")
    (tmp_path / "board.yaml").write_text(JOB)
    window.wait("Count: 0")
    window.press("+")
    window.wait("The field that you were typing in has closed")
    window.press("esc - -")
    window.wait("Count: -2")


def test_a_plugin_that_hangs_does_not_keep_the_keys(launch, tmp_path):
    folder = tmp_path / "plugins/stuck"
    folder.mkdir(parents=True)
    (folder / "plugin.yaml").write_text("{id: stuck, command: [python3, main.py]}")
    (folder / "main.py").write_text(
        "import json, sys, time\n"
        "view = {'id': 'go', 'kind': 'button', 'props': {'label': 'Hang'}}\n"
        "print(json.dumps({'jsonrpc': '2.0', 'method': 'render', 'params': {'view': view}}))\n"
        "print(json.dumps({'jsonrpc': '2.0', 'id': json.loads(input())['id'], 'result': {}}), flush=True)\n"
        "time.sleep(600)\n"
    )
    pages = "[{title: Stuck, layout: stuck}, {title: Other, layout: counter}]"
    window = launch(f"{{plugin_paths: [plugins], features: {{stuck: , counter: }}, pages: {pages}}}")
    window.find("push button", "Hang", "focused")
    window.press("enter alt+2 +")
    window.wait("Count: 1")
