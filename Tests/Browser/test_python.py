"""The admin tool in Python, in two tabs at once."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from conftest import ROOT, check_accessibility, expect

PLUGINS = ROOT / "SDKs/Python/plugins"


@pytest.mark.chromium_only("it adds no markup of its own")
def test_two_tabs_keep_apart_and_neither_acts_on_a_row_that_the_other_has_changed(serve, visit, tmp_path):
    subprocess.run([sys.executable, PLUGINS / "customers/seed.py"], cwd=tmp_path, check=True)
    run = serve(f"{{plugin_paths: ['{PLUGINS}'], features: {{customers: }}}}")
    first, second = visit(run.control), visit(run.control)
    expect(second.get_by_text("1 of 20,000")).to_be_visible()
    for key in ["Tab", "End", "d"]:
        second.keyboard.press(key)
    expect(second.get_by_text("Delete Azure Freight 20000")).to_be_visible()
    second.keyboard.press("Escape")
    for page, text, count in [(first, "office1999", 11), (second, "office19995", 1)]:
        expect(page.get_by_text("of 20,000")).to_be_visible()
        page.get_by_role("textbox").fill(text)
        expect(page.get_by_text(f"1 of {count}", exact=True)).to_be_visible()
    for page, key in [(first, "d"), (second, "e")]:
        page.get_by_text("office19995@example.test").click()
        page.keyboard.press(key)
    expect(first.get_by_text("Delete Indigo Optics 19995")).to_be_visible()

    second.get_by_role("textbox", name="Email").fill("nowhere")
    second.keyboard.press("Enter")
    expect(second.get_by_text("Must be an email address")).to_be_visible()
    check_accessibility(second)
    second.get_by_role("textbox", name="Email").fill("office19995@new.test")
    second.get_by_role("button", name="Save").click()
    expect(second.get_by_text("office19995@new.test")).to_be_visible()

    agree = first.get_by_role("dialog").get_by_role("button", name="Delete")
    agree.click()
    expect(first.get_by_text("Somebody else has changed this customer")).to_be_visible()
    expect(second.get_by_text("Somebody else")).to_have_count(0)
    first.get_by_text("office19995@new.test").click()
    first.keyboard.press("d")
    agree.click()
    expect(first.get_by_text("7 of 10")).to_be_visible()
    with closing(sqlite3.connect(tmp_path / "customers.db")) as database:
        missing = set(range(1, 20_001)) - {id for (id,) in database.execute("select id from customers")}
    assert missing == {19995}
