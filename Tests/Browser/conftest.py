"""Runs Facet with the web backend, and opens its page in each of the browsers that ENGINES names."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest
import webdriver
from axe_playwright_python.sync_playwright import Axe
from playwright import sync_api as playwright
from webdriver.waiting import PATIENCE_MS

ROOT = Path(__file__).parents[2]
FACET = os.environ.get("FACET", ROOT / ".build/debug/facet")
SHOWCASE = os.environ.get("SHOWCASE", ROOT / ".build/debug/showcase")
COURIER = os.environ.get("COURIER", ROOT / ".build/debug/courier")

ENGINES = os.environ.get("ENGINES", "chromium firefox webkit").split()

playwright.expect.set_options(timeout=PATIENCE_MS)


def pytest_configure(config):
    config.addinivalue_line("markers", "chromium_only(reason): it needs what WebDriver cannot do")


def pytest_collection_modifyitems(items):
    def applies(item):
        engine = item.callspec.params.get("browser") if hasattr(item, "callspec") else None
        return engine in (None, "chromium") or not item.get_closest_marker("chromium_only")

    items[:] = filter(applies, items)


def expect(locator):
    is_driven = isinstance(locator, webdriver.Locator)
    return webdriver.Expectation(locator) if is_driven else playwright.expect(locator)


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


@pytest.fixture(scope="session", params=ENGINES)
def browser(request):
    if request.param == "chromium":
        with playwright.sync_playwright() as driver:
            yield driver.chromium.launch(executable_path=shutil.which("chromium"))
    else:
        with closing(webdriver.Session(request.param)) as session:
            yield session


@pytest.fixture
def visit(browser):
    """Opens an address in a window of its own. An uncaught error or a breach of policy fails the test."""
    errors = []

    def new_page(**options):
        if isinstance(browser, webdriver.Session):
            page = webdriver.Page(browser, **options)
            opened.callback(lambda: errors.extend(page.close()))
            return page
        page = opened.enter_context(browser.new_context(**options)).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
        return page

    def open_page(address, before=lambda page: None, **options):
        page = new_page(**options)
        before(page)
        page.goto(address)
        return page

    with ExitStack() as opened:
        yield open_page
    assert errors == []


# Lets a test delay, drop or stall what Facet says, and close the socket. It takes hold of a socket at its
# next message, and the event has a page that is connected already send one.
BAD_LINK = """
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) {
  send.call(this, text);
  if (window.socket === this) return;
  window.socket = this;
  const handle = this.onmessage;
  window.resume = () => {
    for (const event of window.held.splice(0)) handle(event);
    window.held = undefined;
  };
  this.onmessage = (event) => {
    if (window.held) window.held.push(event);
    else if (window.delay) setTimeout(handle, window.delay, event);
    else if (!window.deaf) handle(event);
  };
};
window.dispatchEvent(new Event("online"));
"""


@contextmanager
def stalled(page):
    """Keeps all that Facet says from a page with a bad link, until the end of the block."""
    page.evaluate("window.held = []")
    yield
    page.evaluate("window.resume()")


def with_bad_link(page):
    page.add_init_script(BAD_LINK)


def check_accessibility(page):
    """Runs axe-core, in light and in dark. Only in Chromium, as the markup is the same in all."""
    if isinstance(page, webdriver.Page):
        return
    found = []
    for scheme in ["light", "dark"]:
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response
        found += [
            (scheme, rule["id"], node["html"], node["failureSummary"])
            for rule in results["violations"]
            for node in rule["nodes"]
        ]
    assert found == []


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
