"""Every widget of the gallery, found by its role and name, by mouse and by keyboard alone."""

import re

import pytest
from conftest import SHOWCASE, check_accessibility, expect, stalled, with_bad_link

IS_BEFORE_FOCUS = (
    "one => one.compareDocumentPosition(document.activeElement) === Node.DOCUMENT_POSITION_FOLLOWING"
)


@pytest.fixture
def gallery(serve, visit):
    def open_tab(tab):
        page = visit(serve(f"features: {{gallery: {{settings: {{tab: {tab}}}}}}}", program=SHOWCASE).control)
        expect(page.get_by_role("tab", name=tab, selected=True)).to_be_visible()
        return page

    return open_tab


def tab_to(page, control):
    expect(control).to_be_visible()
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return
        # Past the last control, Tab would go on to the browser's own.
        is_behind = control.evaluate(IS_BEFORE_FOCUS)
        page.keyboard.press("Shift+Tab" if is_behind else "Tab")
    pytest.fail("Tab does not reach it")


@pytest.fixture(params=["mouse", "keyboard"])
def use(request):
    """Clicks a control, or else goes to it with Tab and presses keys."""

    def operate(control, *keys, start=None):
        if request.param == "mouse":
            return control.click()
        tab_to(control.page, start or control)
        for key in keys:
            control.page.keyboard.press(key)

    return operate


def test_tabs(gallery, use):
    page = gallery("text")
    use(page.get_by_role("tab", name="Layout"), "ArrowRight", start=page.get_by_role("tab", name="Text"))
    expect(page.get_by_role("tabpanel", name="Layout")).to_be_visible()


def test_controls(gallery, use):
    page = gallery("controls")
    use(page.get_by_role("button", name="Press"), "Enter")
    expect(page.get_by_text("Presses: 1")).to_be_visible()
    use(page.get_by_role("checkbox", name="Notify me"), "Space")
    use(page.get_by_role("radio", name="Large"), "ArrowRight", start=page.get_by_role("radio", name="Medium"))
    use(page.get_by_role("slider", name="Slider"), "ArrowRight")
    typed = {"Your name": "Zoë", "Password": "hunter2", "Five capitals": "abcdefg", "Many lines": "one\ntwo"}
    for name, text in typed.items():
        use(page.get_by_label(name))
        page.keyboard.type(text)

    # Its answer comes after all the others, so what is shown by then is the feature's.
    use(page.get_by_role("checkbox", name="Disabled"), "Space")
    expect(page.get_by_role("button", name="Press")).to_be_disabled()
    expect(page.get_by_role("checkbox", name="Notify me")).not_to_be_checked()
    expect(page.get_by_role("radio", name="Large")).to_be_checked()
    expect(page.get_by_role("slider", name="Slider")).to_have_value("5")
    for name, text in (typed | {"Five capitals": "ABCDE"}).items():
        expect(page.get_by_label(name)).to_have_value(text)


def test_keys_that_had_to_wait_work_the_controls(serve, visit):
    run = serve("features: {gallery: {settings: {tab: controls}}}", program=SHOWCASE)
    page = visit(run.control, with_bad_link)
    for role, name in [("radio", "Medium"), ("slider", "Slider")]:
        control = page.get_by_role(role, name=name)
        expect(control).to_be_visible()
        with stalled(page):
            control.press("ArrowRight")
    expect(page.get_by_role("radio", name="Large")).to_be_checked()
    expect(page.get_by_role("slider", name="Slider")).to_have_value("5")


def test_the_editor_has_the_browsers_undo(gallery, request):
    editor = gallery("controls").get_by_role("textbox", name="Many lines")
    editor.press_sequentially("kept")
    editor.press("Control+a")
    editor.press("Delete")
    expect(editor).to_have_value("")
    if request.node.callspec.params["browser"] == "webkit":
        # WebKitGTK leaves this key to the program around it.
        editor.evaluate("() => document.execCommand('undo')")
    else:
        editor.press("Control+z")
    expect(editor).to_have_value("kept")


def test_a_list_and_a_table(gallery, use):
    page = gallery("lists")
    rows, table = (
        page.get_by_role("listbox", name="A million rows"),
        page.get_by_role("grid", name="A table of cells"),
    )
    use(rows.get_by_role("option", name="Row 3", exact=True), "ArrowDown", "ArrowDown", start=rows)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Opened: row 3")).to_be_visible()
    use(table.get_by_role("gridcell", name="Mars"), "End", start=table)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Opened: Mars")).to_be_visible()


def test_a_million_rows_scroll_with_few_on_the_page(gallery):
    rows = gallery("lists").get_by_role("listbox", name="A million rows")
    rows.press("End")
    expect(rows.get_by_role("option", name="Row 1000000", selected=True)).to_be_in_viewport(ratio=0.9)
    rows.evaluate("rows => rows.scrollTo(0, (rows.scrollHeight - rows.clientHeight) / 2)")
    expect(rows.get_by_role("option", name="Row 500000")).to_be_in_viewport()
    assert rows.get_by_role("option").count() < 200


def test_a_dialog_and_a_toast(gallery, use):
    page = gallery("overlays")
    use(page.get_by_role("button", name="Ask"), "Enter")
    expect(page.get_by_role("button", name="Yes")).to_be_focused()
    check_accessibility(page)
    use(page.get_by_role("dialog", name="A question").get_by_role("button", name="No"), "Enter")
    expect(page.get_by_text("Answer: no", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="Ask")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.get_by_text("Answer: cancelled")).to_be_visible()
    use(page.get_by_role("button", name="Tell"), "Space")
    expect(page.get_by_role("status").filter(has_text="Gone in three seconds")).to_be_visible()


@pytest.mark.parametrize(
    "tab", ["text", "layout", "controls", "lists", "editing", "tree", "data", "indicators", "custom"]
)
def test_axe_finds_nothing(gallery, tab):
    check_accessibility(gallery(tab))


def test_a_tree_a_split_and_a_document(gallery, use):
    page = gallery("tree")
    tree = page.get_by_role("tree")
    use(page.get_by_role("treeitem", name="Comets"), "ArrowDown", start=tree)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("treeitem", name="Halley")).to_be_visible()
    use(page.get_by_role("treeitem", name="Halley"), "ArrowDown", start=tree)
    expect(page.get_by_role("heading", name="Halley")).to_be_visible()
    use(page.get_by_role("menuitem", name="go to the Moon"), "m", start=tree)
    expect(page.get_by_role("treeitem", name="Moon", selected=True)).to_be_visible()
    divider = page.get_by_role("separator", name="Resize")
    divider.press("ArrowRight")
    expect(divider).to_have_attribute("aria-valuenow", "32")
    divider.drag_to(page.get_by_role("tabpanel", name="Tree"))
    expect(divider).to_have_attribute("aria-valuenow", "50")


def test_a_select_a_menu_sorting_and_a_chart(gallery, use):
    page = gallery("data")
    period = page.get_by_role("combobox", name="Last")
    period.press("ArrowUp")
    expect(page.get_by_text("-5m").first).to_be_visible()
    expect(page.get_by_text("-10m")).to_have_count(0)
    use(page.get_by_role("button", name="Reset", exact=True), "Enter")
    expect(page.get_by_role("menuitem", name="The order")).to_be_disabled()
    use(page.get_by_role("menu").get_by_role("menuitem", name="The period"), "Enter")
    expect(page.get_by_text("-10m")).to_be_visible()
    use(page.get_by_role("button", name="Peak"), "Enter")
    expect(page.get_by_role("row").nth(1)).to_contain_text("pay")
    page.get_by_role("tabpanel", name="Data").get_by_role("img").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("api 140 ms")


def test_a_canvas_takes_clicks_by_cell(gallery):
    canvas = gallery("custom").get_by_role("group", name="Canvas: click to stamp")
    canvas.click(position={"x": 20, "y": 20})
    expect(canvas.get_by_text("●")).to_have_css("translate", "17px 17px")


def test_an_editor_tells_its_selection_in_bytes(gallery):
    page = gallery("editing")
    editor = page.get_by_role("textbox", name="TextEditor")
    editor.fill("naïve")
    editor.press("Control+a")
    expect(page.get_by_role("textbox", name="6 bytes selected")).to_be_visible()


def test_a_fields_highlights_lie_on_its_letters(gallery):
    page = gallery("editing")
    field = page.get_by_role("combobox", name="A header").or_(page.get_by_role("textbox", name="A header"))
    field.fill("x " * 300 + "true")
    word = page.locator(".highlights").get_by_text("true", exact=True)
    expect(word).to_be_in_viewport(ratio=0.9)
    assert word.evaluate("word => word.style.color") != ""


def test_a_long_document_is_edited_and_undone_at_its_end(gallery):
    page = gallery("editing")
    document = page.get_by_role("textbox", name="DocumentEditor")
    document.press("Control+End")
    page.keyboard.type("\nend")
    expect(document).to_have_accessible_name("DocumentEditor: 10003 lines")
    expect(document).to_have_value(re.compile(r"\]\nend$"))
    page.keyboard.press("Control+z")
    expect(document).not_to_have_value(re.compile(r"end$"))


def test_a_key_finds_a_cursor_that_was_scrolled_away(gallery):
    page = gallery("editing")
    document = page.get_by_role("textbox", name="DocumentEditor")
    document.press("Control+Home")
    page.keyboard.type("x\n")
    expect(document).to_have_accessible_name("DocumentEditor: 10003 lines")
    document.evaluate("text => text.closest('.scroller').scrollTo(0, 50000)")
    expect(document).not_to_have_value(re.compile(r"^x"))
    page.keyboard.press("Backspace")
    expect(document).to_have_value(re.compile(r"^x\["))
    page.keyboard.press("PageDown")
    page.keyboard.type("z")
    expect(document).to_have_value(re.compile(r"^x\[\n.*\n z ", re.DOTALL))
