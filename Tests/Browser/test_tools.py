"""What makes a board a tool: the toolbar, drilling down, a row's actions, marks, forms and their fit."""

from contextlib import nullcontext

import pytest
from conftest import check_accessibility, expect, stalled, with_bad_link
from key_table import lines_of
from webdriver.waiting import eventually

BOARD = """
features:
  ns: {plugin: choice, title: Namespace, settings: {options: [dev, prod]}}
  pods:
    plugin: command
    title: Pods
    settings: {run: "cat ${ns.value}", show: table, format: csv, key: NAME, every: 200ms}
    actions:
      delete:
        key: D
        confirm: Delete them?
        run: echo delete ${pods.marked[].NAME} >> done
      open: {key: enter, go: Pod}
      wake: {key: w, when: pods.row.STATUS == "Crash", run: "echo wake ${pods.row.NAME} >> done"}
      edit:
        key: e
        ask:
          name: {type: string, default: "${pods.row.NAME}", pattern: "^[a-z]+$"}
          tier: {type: enum, values: [web, batch], default: web}
          force: {type: bool, default: false}
          zone: {type: string, values: {run: "seq -f zone-%g 12"}}
          note: {type: string, lines: 3, default: none}
        run: >-
          echo ${pods.row.NAME} ${ask.name} ${ask.tier} ${ask.force} ${ask.zone} ${ask.note} >> done
      logs: {key: l, output: dialog, run: seq 200}
      fail: {key: f, concurrent: true, run: "echo x >> count; echo failure $(wc -l < count); exit 3"}
  note: {plugin: markdown, title: Note, settings: {text: Mind the gap}}
  pod: {plugin: command, title: Detail, settings: {run: "echo all about ${pods.row.NAME}"}}
  other: {plugin: markdown, settings: {text: Other words}}
pages:
  - {title: Pods, bar: [ns], focus: pods, layout: {column: [{feature: pods, weight: 5}, note]}}
  - {title: Pod, hidden: true, layout: pod}
  - {title: Other, layout: other}
"""

# Neither Firefox nor WebKit has a narrower window.
NARROW = {"width": 500, "height": 700}


@pytest.fixture
def run(serve, tmp_path):
    (tmp_path / "dev").write_text("NAME,STATUS\nalpha,Up\nbeta,Crash\ngamma,Up\n")
    (tmp_path / "prod").write_text("NAME,STATUS\n" + "".join(f"p{number},Up\n" for number in range(60)))
    return serve(BOARD)


@pytest.fixture
def page(run, visit):
    page = visit(run.control, with_bad_link)
    expect(cell(page, "gamma")).to_be_visible()
    return page


@pytest.fixture
def expect_done(tmp_path):
    return lambda *lines: eventually(lambda: lines_of(tmp_path / "done"), lambda done: done == [*lines])


def cell(page, name):
    return page.get_by_role("gridcell", name=name, exact=True)


def selected(page):
    return page.get_by_role("row", selected=True, include_hidden=True)


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in [("x", "width"), ("y", "height")]
    )


def test_a_drill_down_has_a_trail_and_no_tab(page):
    expect(page.get_by_role("tab")).to_have_text(["Pods", "Other"])
    cell(page, "beta").click()
    page.keyboard.press("Enter")
    expect(page.get_by_text("all about beta")).to_be_visible()
    expect(page.get_by_role("tab", selected=True)).to_have_text("Pods")
    trail = page.get_by_role("navigation", name="Trail")
    expect(trail.locator("button, b")).to_have_text(["Pods beta", "Pod"])
    check_accessibility(page)
    trail.get_by_role("button").click()
    expect(selected(page)).to_contain_text("beta")
    expect(trail).to_be_hidden()
    page.get_by_role("tab", name="Other").click()
    expect(page.get_by_text("Other words")).to_be_visible()


def test_back_and_forward_go_through_choices_and_pages_but_not_cursors(page):
    page.locator("#bar").get_by_role("radio", name="prod").click()
    cell(page, "p1").click()
    cell(page, "p2").click()
    page.keyboard.press("Enter")
    expect(page.get_by_text("all about p2")).to_be_visible()
    page.go_back()
    expect(selected(page)).to_contain_text("p2")
    page.go_back()
    expect(cell(page, "gamma")).to_be_visible()
    page.go_forward()
    expect(cell(page, "p2")).to_be_visible()
    page.go_forward()
    expect(page.get_by_text("all about p2")).to_be_visible()


def test_a_link_shows_a_colleague_the_same_and_survives_a_reload(run, page, visit):
    page.get_by_role("radio", name="prod").click()
    cell(page, "p3").click()
    page.keyboard.press("Enter")
    expect(page.get_by_text("all about p3")).to_be_visible()
    place = "#/Pods/Pod?ns=prod&pods=p3"
    assert page.url == f"{run.origin}/{place}"
    page.reload()
    expect(page.get_by_text("all about p3")).to_be_visible()
    colleague = visit(run.control + place)
    expect(colleague.get_by_text("all about p3")).to_be_visible()
    colleague.keyboard.press("Escape")
    expect(selected(colleague)).to_contain_text("p3")


def test_a_link_that_leads_nowhere_says_so(run, visit):
    page = visit(run.control + "#/Gone")
    expect(page.get_by_role("alert").filter(has_text="Gone")).to_be_visible()
    expect(cell(page, "gamma")).to_be_visible()
    assert page.url.endswith("#/Pods?ns=dev")


def test_a_row_has_the_actions_that_apply_to_it_and_those_that_ask_come_last(page, expect_done):
    buttons = selected(page).get_by_role("button")
    expect(buttons).to_have_text(["open", "edit", "delete"])
    cell(page, "beta").click()
    expect(buttons).to_have_text(["open", "wake", "edit", "delete"])
    expect(selected(page).locator("[data-apart]")).to_have_text(["delete"])
    assert not overlap(buttons.first, cell(page, "Crash"))
    check_accessibility(page)
    selected(page).get_by_role("button", name="wake").click()
    expect_done("wake beta")
    expect(page.get_by_role("grid")).to_be_focused()


def test_a_menu_of_a_row_that_has_gone_does_nothing(page, tmp_path):
    wide = "w" * 55
    (tmp_path / "dev").write_text(f"NAME,STATUS\nalpha,{wide}\nbeta,Crash\ngamma,Crash\n")
    page.set_viewport_size(NARROW)
    cell(page, "beta").click()
    expect(page.get_by_role("menubar").get_by_role("menuitem", name="wake")).to_be_visible()
    page.get_by_role("button", name="Actions of this row").click()
    menu = page.get_by_role("menu")
    expect(menu.get_by_role("menuitem")).to_have_text(["openenter", "wakew", "edite", "deleteD"])
    check_accessibility(page)
    (tmp_path / "dev").write_text(f"NAME,STATUS\nalpha,{wide}\ngamma,Crash\n")
    expect(cell(page, "beta")).to_have_count(0)
    menu.get_by_role("menuitem", name="wake").click()
    expect(page.get_by_role("alert").filter(has_text="gone")).to_be_visible()
    assert lines_of(tmp_path / "done") == []


def test_rows_are_marked_by_pointer_and_by_space_on_a_slow_link(page, expect_done):
    boxes = page.get_by_role("checkbox", name="Marked")
    with stalled(page):
        boxes.last.click()
        page.keyboard.press("Home")
        page.keyboard.press("Space")
    expect(page.get_by_text("2 marked", exact=True)).to_be_visible()
    assert boxes.evaluate_all("all => all.map(box => box.checked)") == [True, False, True]
    boxes.nth(1).click()
    expect(page.get_by_text("3 marked", exact=True)).to_be_visible()
    boxes.first.click()
    expect(page.get_by_text("2 marked", exact=True)).to_be_visible()
    selected(page).get_by_role("button", name="delete 2 marked").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("gamma")
    page.get_by_role("button", name="Yes").click()
    expect_done("delete beta gamma")


def test_a_form_has_real_controls_and_an_error_beside_its_field(page, expect_done):
    selected(page).get_by_role("button", name="edit").click()
    form = page.get_by_role("dialog")
    name = form.get_by_role("textbox", name="name")
    expect(name).to_have_value("alpha")
    name.fill("A!")
    form.get_by_role("radio", name="batch").click()
    form.get_by_role("checkbox", name="force").click()
    form.get_by_role("combobox", name="zone").select_option(label="zone-7")
    form.get_by_role("textbox", name="note").fill("one\ntwo")
    page.mouse.click(5, 300)
    form.get_by_role("button", name="Confirm").click()
    error = form.locator("[data-role=field]").first.get_by_role("alert")
    expect(name).to_have_attribute("aria-describedby", error.get_attribute("id"))
    expect(name).to_be_focused()
    check_accessibility(page)
    name.fill("omega")
    page.keyboard.press("Control+s")
    expect_done("alpha omega batch true zone-7 one", "two")


@pytest.mark.parametrize("link", [nullcontext, stalled], ids=["fast", "slow"])
def test_a_form_is_filled_by_keys_alone(page, expect_done, link):
    page.keyboard.press("e")
    expect(page.get_by_role("option", name="zone-12", include_hidden=True)).to_be_attached()
    keys = "x Enter ArrowRight Enter Space Enter ArrowDown ArrowDown Tab ! Control+s"
    with link(page):
        for key in keys.split():
            page.keyboard.press(key)
    expect_done("alpha x batch true zone-2 none!")


@pytest.mark.parametrize("size", [{"width": 1100, "height": 650}, NARROW], ids=["wide", "narrow"])
def test_a_dialog_leaves_the_selected_row_and_its_own_buttons_in_sight(page, size):
    page.set_viewport_size(size)
    page.get_by_role("radio", name="prod").click()
    for name in ["p0", "p6", "p59"]:
        cell(page, name).click()
        for key, last in [("e", "Cancel"), ("D", "No")]:
            page.keyboard.press(key)
            dialog = page.locator("dialog")
            expect(dialog.get_by_role("button", name=last, exact=True)).to_be_in_viewport(ratio=0.99)
            expect(selected(page)).to_be_in_viewport()
            assert not overlap(dialog, selected(page))
            page.keyboard.press("Escape")
            expect(dialog).to_have_count(0)
    page.keyboard.press("l")
    expect(page.get_by_role("option", name="200")).to_be_in_viewport()
    expect(page.locator("dialog .pane-body").get_by_role("button", name="Close")).to_be_in_viewport(
        ratio=0.99
    )


def test_a_pane_is_zoomed_and_put_back(page):
    note = page.get_by_role("region", name="Note")
    note.get_by_role("button", name="Zoom").click()
    expect(page.locator("#page").get_by_role("region")).to_have_count(1)
    expect(note).to_be_visible()
    note.get_by_role("button", name="Show all panes").click()
    expect(cell(page, "gamma")).to_be_visible()


def test_notices_fold_behind_the_newest(page):
    for number in [1, 2, 3]:
        page.keyboard.press("f")
        expect(page.get_by_text(f"failure {number}")).to_be_visible()
    expect(page.locator("#notices .notice").filter(visible=True)).to_have_count(1)
    page.get_by_role("button", name="2 earlier").click()
    expect(page.get_by_text("failure 1")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#notices *").filter(visible=True)).to_have_count(0)


def test_on_a_phone_a_pane_is_as_tall_as_its_content_and_a_long_one_scrolls(page):
    page.set_viewport_size(NARROW)
    pods = page.get_by_role("region", name="Pods")
    assert pods.bounding_box()["height"] < 170
    assert page.get_by_role("region", name="Note").bounding_box()["height"] < 90
    page.get_by_role("radio", name="prod").click()
    expect(cell(page, "p1")).to_be_visible()
    assert 300 < pods.bounding_box()["height"] < 500


def test_a_choice_that_is_too_wide_for_the_bar_drops_down(run, page):
    run.config.write_text(BOARD.replace("[dev, prod]", "[dev, an-option-with-a-very-long-name, prod]"))
    page.get_by_role("combobox", name="Namespace").select_option(label="prod")
    expect(cell(page, "p1")).to_be_visible()


def test_a_grid_wraps_to_the_width(serve, visit):
    features = ", ".join(f"{name}: {{plugin: counter}}" for name in "abcde")
    run = serve(f"{{features: {{{features}}}, pages: [{{title: All, layout: {{grid: [a, b, c, d, e]}}}}]}}")
    page = visit(run.control)
    expect(page.get_by_role("region")).to_have_count(5)
    for width, across in [(1100, 3), (760, 2), (500, 1)]:
        page.set_viewport_size({"width": width, "height": 700})
        assert len({pane.bounding_box()["x"] for pane in page.get_by_role("region").all()}) == across
