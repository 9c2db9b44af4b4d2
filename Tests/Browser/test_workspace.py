"""The page around the features: keys, overlays, notices, reloads, and a bad link."""

import random
import subprocess

import pytest
from conftest import FACET, check_accessibility, expect, plugin_showing, stalled, with_bad_link

TODO = "features: {todo: }"

BOARD = """
features:
  pods:
    plugin: command
    title: Pods
    settings: {run: cat pods.txt, every: 200ms, show: table, key: NAME, colors: {Crash: error}}
    actions:
      restart: {key: R, run: "echo ${pods.row.NAME} >> restarted.txt", confirm: "Restart ${pods.row.NAME}?"}
      scale: {ask: {replicas: {type: int, min: 0}}, run: "echo scaled to ${ask.replicas}"}
      shell: {key: x, exec: [sh]}
      name: {key: y, copy: "${pods.row.NAME}"}
  count: {plugin: counter, title: "Beside ${pods.row.NAME}"}
pages:
  - {title: Board, focus: pods, layout: {row: [count, pods]}}
"""

RUNBOOK = """
# Runbook

[Bad](javascript:alert(1)) [good](https://example.com)

| Who | When |
| --- | --- |
| Days | 9 to 5 |
"""


def entry(page):
    return page.get_by_role("textbox", name="What needs to be done?")


def titles(page):
    return page.get_by_role("grid", name="Todo").locator(".text")


def board(serve, tmp_path, *arguments):
    (tmp_path / "pods.txt").write_text("NAME   STATUS\napi-1  Running\napi-2  Crash\n")
    return serve(BOARD, *arguments)


@pytest.mark.chromium_only("it watches the network")
def test_the_page_is_small_and_asks_no_other_site(serve, visit):
    run, fetched = serve(TODO), []
    page = visit(
        run.control, lambda page: page.on("requestfinished", lambda request: fetched.append(request))
    )
    expect(entry(page)).to_be_focused()
    assert all(request.url.startswith(run.origin) for request in fetched)
    assert 0 < sum(request.sizes()["responseBodySize"] for request in fetched) < 100_000


def test_typing_on_a_slow_link_is_neither_lost_nor_reordered(serve, visit):
    page = visit(serve(TODO).control, with_bad_link)
    expect(entry(page)).to_be_focused()
    page.evaluate("window.delay = 300")
    page.keyboard.type("milk\n<b>eggs</b>\n")
    # The letters after `e` are keys of the list too, and must wait for the field that it opens.
    for key in ["Escape", "End", "e", *" and feed", "Enter"]:
        page.keyboard.press(key)
    expect(titles(page)).to_have_text(["milk", "<b>eggs</b> and feed"])


def test_editing_keys_that_had_to_wait_do_what_they_would_have_done_at_once(serve, visit):
    page = visit(serve(TODO).control, with_bad_link)
    moves = ["ArrowLeft", "ArrowRight", "Home", "End", "Control+ArrowLeft", "Control+ArrowRight"]
    keys = [*"abc de " * 4, "Backspace", "Delete", *moves, *(f"Shift+{move}" for move in moves)]
    chance = random.Random(1)
    for _ in range(4):
        typed = [*"one two", *chance.choices(keys, k=25), "!"]
        entry(page).fill("")
        for key in typed:
            page.keyboard.press(key)
        at_once = entry(page).input_value()
        with stalled(page):
            for key in ["Enter", *typed]:
                page.keyboard.press(key)
            assert entry(page).input_value() == at_once
        expect(titles(page).last).to_have_text(at_once)
        expect(entry(page)).to_have_value(at_once)


def test_tabs_share_state_and_one_can_only_look(serve, visit):
    run = serve("features: {todo: , counter: }")
    first, second, onlooker = visit(run.control), visit(run.control), visit(run.view)
    second.get_by_role("tab", name="Counter").click()
    expect(entry(first)).to_be_focused()
    first.keyboard.type("milk\n")
    expect(titles(onlooker)).to_have_text(["milk"])
    expect(onlooker.get_by_role("checkbox", name="milk")).to_be_disabled()
    expect(second.get_by_role("region", name="Counter")).to_be_visible()
    second.keyboard.press("Alt+1")
    second.get_by_role("checkbox", name="milk").click()
    expect(first.get_by_role("checkbox", name="milk")).to_be_checked()


def test_a_dropped_connection_is_shown_and_repeats_nothing(serve, visit):
    page = visit(serve("features: {counter: }").control, with_bad_link)
    expect(page.get_by_text("Count: 0")).to_be_visible()
    page.evaluate("window.deaf = true")
    page.get_by_role("button", name="Increment").click()
    said = page.get_by_role("alert").evaluate("""alert => new Promise((resolve) => {
      new MutationObserver(() => resolve(alert.textContent)).observe(alert, { childList: true });
      socket.close();
      window.deaf = false;
    })""")
    assert "out of date" in said
    expect(page.get_by_text("Count: 1")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_empty()
    page.get_by_role("button", name="Decrement").click()
    expect(page.get_by_text("Count: 0")).to_be_visible()


def test_a_question_keeps_the_row_that_it_named(serve, visit, tmp_path):
    page = visit(board(serve, tmp_path).control)
    expect(page.get_by_role("region", name="Beside api-1")).to_be_visible()
    page.keyboard.press("R")
    expect(page.get_by_role("alertdialog")).to_contain_text("Restart api-1?")
    check_accessibility(page)
    (tmp_path / "pods.txt").write_text("NAME   STATUS\napi-0  Running\napi-1  Running\n")
    expect(page.get_by_text("api-0")).to_be_visible()
    assert not (tmp_path / "restarted.txt").exists()
    page.keyboard.press("y")
    expect(page.get_by_role("alertdialog")).to_have_count(0)

    page.keyboard.press("Control+p")
    page.keyboard.type("scale")
    expect(page.get_by_role("option").first).to_contain_text("Pods: scale")
    page.keyboard.press("Enter")
    page.get_by_role("textbox", name="replicas").fill("many")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("replicas")
    page.get_by_role("textbox", name="replicas").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_text("scaled to 3")).to_be_visible()
    assert (tmp_path / "restarted.txt").read_text() == "api-1\n"


@pytest.mark.chromium_only("it reads the clipboard")
def test_host_requests_are_done_or_explained(serve, visit, tmp_path):
    page = visit(board(serve, tmp_path).control, permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_role("region", name="Beside api-1")).to_be_visible()
    page.keyboard.type("yx")
    expect(page.get_by_text("only a terminal can")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "api-1"


def test_a_reload_reaches_the_page(serve, visit):
    run = serve("features: {counter: }")
    page = visit(run.control)
    expect(page.get_by_role("region", name="Counter")).to_be_visible()
    run.config.write_text(
        "{theme: t, themes: {t: {background: '#102030'}}, features: {counter: {title: Laps}}}"
    )
    expect(page.get_by_role("region", name="Laps")).to_have_css("background-color", "rgb(16, 32, 48)")
    run.config.write_text("features: {countr: }")
    expect(page.get_by_text("Not reloaded")).to_be_visible()
    run.config.write_text("features: {counter: }")
    expect(page.get_by_text("Not reloaded")).to_have_count(0)


def test_the_palette_is_a_combobox_with_every_option(serve, visit):
    actions = ", ".join(f"job{number}: {{run: echo ran {number}}}" for number in range(40))
    page = visit(serve(f"features: {{counter: {{actions: {{{actions}}}}}}}").control)
    page.get_by_role("button", name="Actions").click()
    search = page.get_by_role("dialog", name="Actions").get_by_role("combobox", name="Search actions")
    expect(search).to_be_focused()
    expect(page.get_by_role("option", name="job39")).to_be_attached()
    page.keyboard.press("ArrowUp")
    last = page.get_by_role("listbox", name="Actions").get_by_role("option").last
    expect(last).to_have_attribute("aria-selected", "true")
    expect(last).to_be_in_viewport()
    expect(search).to_have_attribute("aria-activedescendant", last.get_attribute("id"))
    check_accessibility(page)
    search.fill("zzz")
    expect(search).to_have_attribute("aria-expanded", "false")
    check_accessibility(page)
    search.fill("")
    page.get_by_role("option", name="job30").click()
    expect(page.get_by_text("ran 30")).to_be_visible()
    page.wait_for_function("() => document.activeElement.closest('.pane') !== null")


def test_the_help_names_no_key_that_browsers_keep_and_a_pointer_closes_it(serve, visit):
    page = visit(serve("features: {counter: , todo: }").control)
    for close in [page.get_by_role("button", name="Close").click, lambda: page.mouse.click(5, 5)]:
        page.get_by_role("button", name="Keys").click()
        expect(
            page.get_by_role("dialog", name="Keys").get_by_text("Go to the previous page.")
        ).to_be_visible()
        expect(page.get_by_text("Go to the next page.")).to_be_hidden()
        check_accessibility(page)
        close()
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_job_outlives_its_tab_and_is_cancelled_by_mouse(serve, visit):
    run = serve("features: {counter: {actions: {deploy: {key: d, run: 'echo step one; sleep 600'}}}}")
    page = visit(run.control)
    page.get_by_role("menuitem", name="deploy").click()
    expect(page.get_by_role("status")).to_contain_text("Counter: deploy")
    check_accessibility(page)
    page.reload()
    page.get_by_role("button", name="Output or cancel").click()
    expect(page.get_by_role("dialog").get_by_role("option", name="step one")).to_be_visible()
    check_accessibility(page)
    page.get_by_role("button", name="Cancel the job").click()
    expect(page.get_by_role("button", name="Output or cancel")).to_have_count(0)


def test_a_failure_stays_until_it_is_dismissed_and_has_all_its_output(serve, visit):
    run = serve("features: {counter: {actions: {fail: {key: f, run: 'echo ERROR; echo HINT; exit 3'}}}}")
    page = visit(run.control)
    page.get_by_role("menuitem", name="fail").click()
    page.get_by_role("button", name="Output", exact=True).click()
    expect(page.get_by_role("dialog").get_by_role("option")).to_have_text(["ERROR", "HINT"])
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Dismiss", exact=True).click()
    expect(page.get_by_text("HINT")).to_have_count(0)


def test_a_reload_and_a_reconnection_keep_the_page(serve, visit):
    page = visit(serve("features: {counter: , todo: }").control, with_bad_link)
    page.get_by_role("tab", name="Todo").click()
    expect(entry(page)).to_be_focused()
    page.reload()
    expect(entry(page)).to_be_focused()
    page.evaluate("() => { window.old = socket; socket.close(); }")
    page.wait_for_function("() => socket !== old && socket.readyState === WebSocket.OPEN")
    page.keyboard.type("milk\n")
    expect(titles(page)).to_have_text(["milk"])


def test_selected_text_stays_selected_while_the_lines_around_it_change(serve, visit, tmp_path):
    log = tmp_path / "log"
    log.write_text("before 1\nrequest req-4711 failed\nafter 1\n")
    page = visit(serve("features: {command: {settings: {run: cat log, every: 200ms}}}").control)
    page.get_by_text("req-4711").evaluate("""(element) => {
      const start = element.firstChild.data.indexOf("req-4711");
      getSelection().setBaseAndExtent(element.firstChild, start, element.firstChild, start + 8);
    }""")
    log.write_text("new\nbefore 22\nrequest req-4711 failed\nafter 22\n")
    expect(page.get_by_text("after 22")).to_be_visible()
    assert page.evaluate("String(getSelection())") == "req-4711"


def test_the_enter_that_ends_a_composition_in_safari_submits_nothing(serve, visit):
    page = visit(serve(TODO).control)
    entry(page).fill("茶")
    entry(page).dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    page.keyboard.type("!\n")
    expect(titles(page)).to_have_text(["茶!"])


def test_a_click_waits_for_the_keys_before_it(serve, visit):
    page = visit(serve(TODO).control, with_bad_link)
    entry(page).press_sequentially("milk\n")
    expect(titles(page)).to_have_text(["milk"])
    with stalled(page):
        page.keyboard.type("eggs\nbread\n")
        page.get_by_role("checkbox", name="milk").click()
    expect(page.get_by_text("2 items left")).to_be_visible()
    expect(titles(page)).to_have_text(["milk", "eggs", "bread"])


def test_a_label_names_a_node_of_any_kind(serve, visit, tmp_path):
    text = {"kind": "text", "props": {"text": "42", "label": "Answer"}}
    field = {"id": "field", "kind": "textField", "props": {"placeholder": "a guess", "label": "Query"}}
    view = {"kind": "stack", "props": {"label": "Summary"}, "children": [text, field]}
    page = visit(serve(plugin_showing(view, tmp_path)).control)
    expect(page.get_by_role("group", name="Summary").get_by_role("group", name="Answer")).to_have_text("42")
    expect(page.get_by_role("textbox", name="Query")).to_be_visible()
    check_accessibility(page)


def test_a_growing_log_leaves_a_reader_in_place_and_long_lines_can_be_read(serve, visit, tmp_path):
    log = tmp_path / "app.log"
    log.write_text("".join(f"line {number} {'wide ' * 80}\n" for number in range(1000)))
    page = visit(serve("features: {logs: {settings: {path: app.log, follow: true}}}").control)
    lines = page.get_by_role("listbox")
    expect(lines.get_by_text("line 999 ")).to_be_in_viewport()
    lines.evaluate("lines => lines.scrollTo(500, lines.scrollHeight / 2)")
    expect(lines.get_by_text("line 505 ")).to_be_in_viewport()
    assert lines.evaluate("lines => lines.scrollLeft") == 500
    with log.open("a") as file:
        file.write("newest\n")
    expect(page.get_by_text("1001/1001")).to_be_visible()
    expect(lines.get_by_text("line 505 ")).to_be_in_viewport()
    page.keyboard.press("End")
    expect(lines.get_by_role("option", name="newest")).to_be_in_viewport()


def test_a_macs_option_key_goes_to_a_page(serve, visit):
    page = visit(serve("features: {counter: , todo: }").control)
    page.get_by_role("button", name="Increment").dispatch_event(
        "keydown", {"key": "™", "code": "Digit2", "altKey": True}
    )
    expect(entry(page)).to_be_visible()


def test_a_recording_of_the_page_plays_as_a_flow(serve, visit, tmp_path):
    run = serve(TODO, "--record", "todo.flow.yaml", "--log", "facet.log", "--trace")
    page = visit(run.control)
    expect(entry(page)).to_be_focused()
    page.keyboard.type("milk\neggs\n")
    page.get_by_role("checkbox", name="milk").click()
    expect(page.get_by_text("1 item left")).to_be_visible()
    run.stop()
    assert "eggs" in (tmp_path / "todo.flow.yaml").read_text()
    for name in ["todo.flow.yaml", "facet.log"]:
        assert run.control.split("=")[1] not in (tmp_path / name).read_text()
    subprocess.run([FACET, "test", "todo.flow.yaml"], cwd=tmp_path, check=True)


@pytest.mark.chromium_only("the others have no window so narrow")
def test_axe_finds_nothing_on_the_bundled_plugins_and_they_fit_a_phone(serve, visit, tmp_path, monkeypatch):
    monkeypatch.setenv("PAGE", serve(TODO, name="other.yaml").origin)
    (tmp_path / "runbook.md").write_text(RUNBOOK)
    (tmp_path / "app.log").write_text("".join(f"line {number}\n" for number in range(1000)))
    run = serve("""
    features:
      counter:
      todo:
      weather:
      logs: {settings: {path: app.log}}
      command: {settings: {run: "echo Disk 40%", show: gauge}}
      choice: {settings: {options: [prod, staging]}}
      twin: {plugin: choice}
      markdown: {settings: {path: runbook.md}}
      http: {settings: {urls: {itself: "${PAGE}"}, format: text, show: status}}
    pages:
      - title: All
        layout:
          column: [{row: [counter, todo, weather, http]}, {row: [logs, command, choice, twin, markdown]}]
    """)
    page = visit(run.control)
    entry(page).press_sequentially("milk\n")
    for text in ["1 item left", "40%", "Runbook", "staging", "itself"]:
        expect(page.get_by_text(text)).to_be_visible()
    expect(page.get_by_role("article").get_by_role("link")).to_have_text(["good"])
    expect(page.get_by_role("article").get_by_role("columnheader")).to_have_text(["Who", "When"])
    check_accessibility(page)
    page.set_viewport_size({"width": 360, "height": 700})
    boxes = [region.bounding_box() for region in page.get_by_role("region").all()]
    assert {(box["x"], box["x"] + box["width"] <= 360) for box in boxes} == {(8, True)}


def test_the_todo_scenario_of_the_other_three_backends_ends_the_same(serve, visit, tmp_path):
    """The keys and the flow are those of ThreeBackendsTests, which holds a terminal and JSON to the flow."""
    page = visit(serve(TODO, "--listen", "socket").control)
    expect(entry(page)).to_be_focused()
    page.keyboard.type("Milk\nEggs\nBread\n")
    for key in ["Tab", "ArrowUp", "Space", "ArrowUp", "e"]:
        page.keyboard.press(key)
    expect(page.get_by_role("grid").get_by_role("textbox")).to_be_focused()
    page.keyboard.type(" 茶")
    for key in ["Enter", "ArrowDown", "ArrowDown", "d", "f"]:
        page.keyboard.press(key)
    expect(page.get_by_role("radio", name="Active")).to_be_checked()
    expect(titles(page)).to_have_text(["Milk 茶"])

    get = [FACET, "remote", "--socket", "socket", "get", "todo"]
    state = " ".join(subprocess.check_output(get, cwd=tmp_path, text=True).splitlines())
    (tmp_path / "todo.flow.yaml").write_text(f"""
      config: board.yaml
      steps:
        - type: "Milk\\nEggs\\nBread\\n"
        - press: [tab, up, space, up, e]
        - type: " 茶"
        - press: [enter, down, down, d, f]
        - state: {{todo: {state}}}
    """)
    subprocess.run([FACET, "test", "todo.flow.yaml"], cwd=tmp_path, check=True)
