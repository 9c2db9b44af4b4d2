"""A board with people: lasting tokens, names, a path of its own, alerts in the tab, and restarts."""

import socket

import pytest
from conftest import check_accessibility, expect, with_bad_link
from webdriver.waiting import eventually

TOKENS = {"alice": "alice+0123456789/abc=", "bob": "bob-0123456789abcdef", "wall": "wall-0123456789abcdef"}

BOARD = """
web:
  port: PORT
  url: http://127.0.0.1:PORT/board/
  people:
    alice: {token: "${ALICE}", access: control}
    bob: {token: "${BOB}", access: browse}
    wall: {token: "${WALL}", access: watch}
features:
  counter:
  disks:
    plugin: command
    settings: {run: cat disks, show: table, format: csv, key: NAME, every: 200ms, critical: 90, alert: {}}
    actions:
      wipe: {key: W, run: "echo ${disks.row.NAME}"}
pages:
  - {title: Count, layout: counter}
  - {title: Disks, layout: disks}
"""


class Team:
    def __init__(self, serve) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.serve, self.config = serve, BOARD.replace("PORT", str(port))
        self.url = f"http://127.0.0.1:{port}/board/"
        self.start()

    def start(self) -> None:
        self.run = self.serve(self.config)

    def link(self, name: str) -> str:
        return f"{self.url}#token={TOKENS[name]}"


@pytest.fixture
def team(serve, monkeypatch, tmp_path):
    for name, token in TOKENS.items():
        monkeypatch.setenv(name.upper(), token)
    (tmp_path / "disks").write_text("NAME,USE\nroot,10%\ndata,20%\n")
    return Team(serve)


def load(page, address):
    page.goto("about:blank")
    page.goto(address)


def test_all_is_asked_for_under_the_boards_path_and_no_url_has_the_token(team, visit):
    page = visit(team.link("alice"), with_bad_link)
    expect(page.get_by_text("Count: 0")).to_be_visible()
    assert page.url == team.url + "#/Count"
    assert page.evaluate("socket.url") == team.url.replace("http", "ws") + "socket"
    files = page.locator("[src], [href]").evaluate_all("all => all.map(one => one.src ?? one.href)")
    assert {file.rpartition("/")[0] + "/" for file in files} == {team.url}


def test_the_browser_keeps_a_token_that_was_let_in_until_its_person_signs_out(team, visit):
    page = visit(team.link("alice"))
    person = page.get_by_role("button", name="alice")
    expect(person).to_have_text("alice · can act")
    load(page, team.url + "#token=mistyped-0123456789")
    expect(page.get_by_role("alert")).to_contain_text("You are not let in")
    check_accessibility(page)
    # As a new tab would be.
    page.evaluate("sessionStorage.clear()")
    load(page, team.url + "#/Disks")
    expect(page.get_by_text("root")).to_be_visible()
    person.click()
    check_accessibility(page)
    page.get_by_role("menuitem", name="Sign out").click()
    expect(page.get_by_role("alert")).to_contain_text("You are not let in")
    assert page.evaluate("JSON.stringify([localStorage, sessionStorage])").count("alice") == 0


def test_someone_who_browses_moves_about_and_is_offered_no_action(team, visit):
    page = visit(team.link("bob") + "#/Disks")
    expect(page.get_by_role("button", name="bob")).to_have_text("bob · can browse")
    page.get_by_role("gridcell", name="data").click()
    expect(page.get_by_role("row", selected=True)).to_contain_text("data")
    expect(page.get_by_text("wipe")).to_have_count(0)


def test_someone_who_is_removed_is_told_and_sees_no_more(team, visit):
    page = visit(team.link("bob") + "#/Disks")
    expect(page.get_by_text("root")).to_be_visible()
    team.run.config.write_text("".join(line for line in team.config.splitlines(True) if "bob" not in line))
    expect(page.get_by_role("alert")).to_contain_text("You no longer have access")
    expect(page.get_by_text("root")).to_have_count(0)


def test_the_tabs_title_and_icon_show_an_alert_on_any_page(team, visit, tmp_path):
    page = visit(team.link("wall"))
    icon = page.locator("#icon")
    for use, title, file in [(95, "⚠ Count · facet", "alert.svg"), (10, "Count · facet", "icon.svg")]:
        (tmp_path / "disks").write_text(f"NAME,USE\nroot,{use}%\n")
        eventually(page.title, title.__eq__)
        expect(icon).to_have_attribute("href", file)
        assert icon.evaluate("async ({ href }) => (await fetch(href)).ok")


def test_a_wall_screen_comes_back_to_its_page_after_a_restart(team, visit, tmp_path):
    page = visit(team.link("wall") + "#/Disks")
    expect(page.get_by_role("button", name="wall")).to_have_text("wall · view only")
    expect(page.get_by_text("root")).to_be_visible()
    page.evaluate("""() => {
      const { fetch } = window;
      window.tries = 0;
      window.fetch = (...given) => fetch(...given).finally(() => window.tries++);
    }""")
    team.run.stop()
    page.wait_for_function("() => window.tries >= 2")
    expect(page.locator("#status")).to_contain_text("Not connected")
    (tmp_path / "disks").write_text("NAME,USE\nfresh,10%\n")
    team.start()
    expect(page.get_by_text("fresh")).to_be_visible()
    expect(page.locator("#status")).to_be_empty()
