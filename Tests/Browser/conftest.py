"""Runs Facet with the web backend, and opens its page in the system's Chromium."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
FACET = os.environ.get("FACET", ROOT / ".build/debug/facet")
SHOWCASE = os.environ.get("SHOWCASE", ROOT / ".build/debug/showcase")
COURIER = os.environ.get("COURIER", ROOT / ".build/debug/courier")

# Only a failing test waits this long.
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 60_000))
expect.set_options(timeout=PATIENCE_MS)


class Run:
    """One process, with the two addresses that it printed."""

    def __init__(self, program, folder, config, arguments, name):
        self.config = folder / name
        self.config.write_text(config)
        command = [program, "--config", self.config, "--no-state", "--backend", "web", *arguments]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        self.control, self.view = (self.process.stdout.readline().strip() for _ in range(2))
        self.origin = self.control.split("/#")[0]

    def stop(self):
        self.process.terminate()
        self.process.stdout.close()
        return self.process.wait()


@pytest.fixture
def serve(tmp_path):
    runs = []

    def start(config, *arguments, program=FACET, name="board.yaml"):
        runs.append(Run(program, tmp_path, config, arguments, name))
        return runs[-1]

    yield start
    for run in runs:
        run.stop()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. An uncaught error or a breach of policy fails the test."""
    contexts, errors = [], []

    def open_page(address, before=lambda page: None, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
        before(page)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


# Lets a test delay, drop or stall what Facet says, and close the socket.
BAD_LINK = """
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", { set(handle) {
  window.socket = this;
  window.resume = () => {
    for (const event of window.held.splice(0)) handle(event);
    window.held = undefined;
  };
  set.call(this, (event) => {
    if (window.held) window.held.push(event);
    else if (window.delay) setTimeout(handle, window.delay, event);
    else if (!window.deaf) handle(event);
  });
} });
"""


@contextmanager
def stalled(page):
    """Keeps all that Facet says from a page with a bad link, until the end of the block."""
    page.evaluate("window.held = []")
    yield
    page.evaluate("window.resume()")


def eventually(look, is_right=bool):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not is_right(seen := look()):
        assert time.monotonic() < deadline, seen
        time.sleep(0.02)


def lines_of(path):
    return path.read_text().splitlines() if path.exists() else []


def with_bad_link(page):
    page.add_init_script(BAD_LINK)


def violations(page):
    """What axe-core finds, in light and in dark."""
    found = []
    for scheme in ["light", "dark"]:
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response
        found += [
            (scheme, rule["id"], node["html"], node["failureSummary"])
            for rule in results["violations"]
            for node in rule["nodes"]
        ]
    return found


FIXED_VIEW = """
import json, sys
view = json.load(open("view.json"))
for request in map(json.loads, sys.stdin):
    print(json.dumps({"jsonrpc": "2.0", "method": "render", "params": {"state": view, "view": view}}))
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": {}}), flush=True)
"""


def plugin(program, tmp_path):
    """Writes a process plugin, and returns a config with it as the feature `fixed`."""
    folder = tmp_path / "plugins/fixed"
    folder.mkdir(parents=True)
    (folder / "main.py").write_text(program)
    (folder / "plugin.yaml").write_text("{id: fixed, command: [python3, main.py]}")
    return "{plugin_paths: [plugins], features: {fixed: }}"


def plugin_showing(view, tmp_path):
    config = plugin(FIXED_VIEW, tmp_path)
    (tmp_path / "plugins/fixed/view.json").write_text(json.dumps(view))
    return config
