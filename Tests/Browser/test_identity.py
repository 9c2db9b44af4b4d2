"""An action hits the row that its person saw, or does nothing: beside others, on a slow link, in a reload."""

import pytest
from conftest import expect, plugin, stalled, with_bad_link
from key_table import lines_of
from webdriver.waiting import eventually

BOARD = """
features:
  pods:
    plugin: command
    settings: {run: cat rows, show: table, key: NAME, every: 200ms}
    actions:
      kill: {key: K, run: "echo kill ${pods.row.NAME} >> done"}
      restart: {key: R, confirm: "Restart ${pods.row.NAME}?", run: "echo restart ${pods.row.NAME} >> done"}
      note: {key: N, ask: {text: {type: string}}, run: "echo note ${ask.text} >> done"}
      end: {key: f9, run: echo end >> done}
"""

LOGS = """
features:
  logs:
    scope: %s
    settings: {run: "seq 100 120"}
    actions:
      kill: {key: K, run: echo kill >> done}
      end: {key: f9, run: echo end >> done}
"""

LONG_LIST = """
import json, sys
start, count = 0, 50
for request in map(json.loads, sys.stdin):
    if request["params"].get("type") == "window":
        start, count = request["params"]["value"]["start"], request["params"]["value"]["count"]
    numbers = range(start, min(20000, start + count))
    rows = [{"kind": "text", "props": {"text": f"row {number}"}} for number in numbers]
    view = {"id": "rows", "kind": "list", "props": {"count": 20000, "start": start}, "children": rows}
    print(json.dumps({"jsonrpc": "2.0", "method": "render", "params": {"view": view}}))
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": {}}), flush=True)
"""


@pytest.fixture
def list_rows(tmp_path):
    def write(*names):
        (tmp_path / "new").write_text("NAME V\n" + "".join(f"{name} 1\n" for name in names))
        (tmp_path / "new").replace(tmp_path / "rows")

    write("alpha", "beta", "gamma")
    return write


@pytest.fixture
def run(serve, list_rows):
    return serve(BOARD)


@pytest.fixture
def open_tab(run, visit):
    def open_one():
        page = visit(run.control, with_bad_link)
        expect(row(page, "gamma")).to_be_visible()
        return page

    return open_one


@pytest.fixture
def all_done(tmp_path):
    """What was done, once a last key has had its effect and every job has ended."""

    def finish(run, page):
        page.keyboard.press("F9")
        eventually(lambda: lines_of(tmp_path / "done"), lambda done: "end" in done)
        run.stop()
        return sorted(line for line in lines_of(tmp_path / "done") if line != "end")

    return finish


def row(page, name):
    return page.get_by_role("gridcell", name=name)


def wait_until_held(page, text):
    page.wait_for_function("(text) => held.some(({ data }) => data.includes(text))", arg=text)


def test_each_tab_has_its_own_cursor_and_question(run, open_tab, all_done):
    first, second = open_tab(), open_tab()
    row(first, "beta").click()
    row(second, "gamma").click()
    second.keyboard.press("R")
    expect(second.get_by_role("alertdialog")).to_contain_text("Restart gamma?")
    first.keyboard.press("R")
    expect(first.get_by_role("alertdialog")).to_contain_text("Restart beta?")
    second.keyboard.press("n")
    expect(second.get_by_role("alertdialog")).to_have_count(0)
    first.get_by_role("button", name="Yes").click()
    assert all_done(run, first) == ["restart beta"]


def test_a_click_is_for_the_row_that_was_drawn(run, open_tab, list_rows, all_done):
    page = open_tab()
    with stalled(page):
        list_rows("new", "alpha", "beta", "gamma")
        wait_until_held(page, '"new"')
        row(page, "gamma").click()
        page.keyboard.press("K")
    assert all_done(run, page) == ["kill gamma"]


def test_a_click_on_a_row_that_has_gone_says_so_and_voids_the_keys_after_it(
    run, open_tab, list_rows, all_done
):
    page = open_tab()
    with stalled(page):
        list_rows("alpha", "new", "gamma")
        wait_until_held(page, '"new"')
        row(page, "beta").click()
        page.keyboard.type("KK")
    expect(page.get_by_role("alert").filter(has_text="gone")).to_be_visible()
    assert all_done(run, page) == []


@pytest.mark.chromium_only("it holds a key")
def test_a_held_enter_does_not_agree(serve, visit, list_rows, all_done):
    run = serve(BOARD.replace("key: R", "key: enter"))
    page = visit(run.control)
    expect(row(page, "gamma")).to_be_visible()
    page.keyboard.down("Enter")
    expect(page.get_by_role("button", name="Yes")).to_be_focused()
    for _ in range(5):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.keyboard.press("n")
    assert all_done(run, page) == []


def test_a_question_runs_nothing_once_its_action_has_changed(run, open_tab, all_done):
    page = open_tab()
    page.keyboard.press("R")
    expect(page.get_by_role("alertdialog")).to_be_visible()
    run.config.write_text(
        BOARD.replace("key: K", "key: y").replace("echo restart", "echo drop") + "    title: New\n"
    )
    expect(page.get_by_role("tab", name="New", include_hidden=True)).to_have_count(1)
    page.keyboard.press("y")
    expect(page.get_by_text("the config has changed")).to_be_visible()
    assert all_done(run, page) == []


def test_a_tab_that_is_reloaded_keeps_its_cursor(run, open_tab, all_done):
    page = open_tab()
    row(page, "gamma").click()
    expect(page.get_by_role("row", selected=True)).to_contain_text("gamma")
    page.keyboard.press("N")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.reload()
    expect(page.get_by_role("row", selected=True)).to_contain_text("gamma")
    page.keyboard.press("K")
    assert all_done(run, page) == ["kill gamma"]


def test_what_is_typed_into_a_form_that_a_lost_connection_closed_runs_nothing(run, open_tab, all_done):
    page = open_tab()
    page.keyboard.type("NO")
    expect(page.get_by_role("textbox", name="text")).to_have_value("O")
    page.evaluate("socket.close()")
    expect(page.get_by_text("as the connection was lost")).to_be_visible()
    expect(page.locator("#status")).to_be_empty()
    page.keyboard.type("K\n")
    expect(page.get_by_text("The field that you were typing in has closed")).to_be_visible()
    assert all_done(run, page) == []


@pytest.mark.parametrize("scope", ["viewer", "shared"])
def test_one_tab_closes_its_filter_while_another_types(serve, visit, all_done, scope):
    run = serve(LOGS % scope)
    typist, other = visit(run.control), visit(run.control)
    for page in [typist, other]:
        expect(page.get_by_text("120")).to_be_visible()
    typist.keyboard.type("/1")
    expect(typist.get_by_role("textbox")).to_have_value("1")
    if scope == "viewer":
        other.keyboard.press("/")
    expect(other.get_by_role("textbox")).to_be_focused()
    other.keyboard.press("Escape")
    expect(other.get_by_role("textbox")).to_have_count(0)
    expect(typist.get_by_role("textbox")).to_have_count(int(scope == "viewer"))
    typist.keyboard.press("K")
    if scope == "viewer":
        expect(typist.get_by_role("textbox")).to_have_value("1K")
    assert all_done(run, typist) == []


def test_two_tabs_keep_their_own_places_in_a_shared_plugins_long_list(serve, visit, tmp_path):
    run = serve(plugin(LONG_LIST, tmp_path))
    top, bottom = visit(run.control), visit(run.control)
    for page in [top, bottom]:
        expect(page.get_by_text("row 5", exact=True)).to_be_in_viewport()
    # An element that is made anew has lost this mark, as when another tab has taken the window for a moment.
    top.get_by_text("row 5", exact=True).evaluate("row => { row.id = 'kept'; }")
    bottom.get_by_role("list").evaluate("rows => rows.scrollTo(0, rows.scrollHeight)")
    expect(bottom.get_by_text("row 19999")).to_be_in_viewport()
    top.get_by_role("button", name="Keys").click()
    expect(top.get_by_role("dialog")).to_be_visible()
    expect(top.locator("#kept")).to_have_text("row 5")
    expect(bottom.get_by_text("row 19999")).to_be_in_viewport()
