"""`facet test --on web`, the report that it writes, and recordings of several people."""

import base64
import io
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest
from conftest import ENGINES, FACET, ROOT, SHOWCASE, check_accessibility, expect, plugin_showing
from PIL import Image

in_each_engine = pytest.mark.parametrize("engine", ENGINES)
ENGINE = ENGINES[0]
BUNDLED = [
    *(f"Plugins/{folder.parent.name}" for folder in sorted(ROOT.glob("Plugins/*/Flows"))),
    "Sources/CLI/Boards SDKs/Python Tests/Readme Examples/Hosts",
]
SAMPLE = (
    "Plugins/Todo/Flows/editing.flow.yaml Plugins/Choice/Flows/lines.flow.yaml "
    "Plugins/Command/Flows/thresholds.flow.yaml Sources/CLI/Boards/kubernetes.flow.yaml"
)
# The others point at cells, or use a terminal's keys for editing.
EXAMPLES = {
    "Gallery": "controls data lists overlays screens tree",
    "SevenGUIs": "counter crud flights temperature",
}
TEAM = """
web:
  url: https://board.example.test/
  people:
    alice: {token: aaaaaaaaaaaaaaaa, access: control, groups: [oncall]}
    bob: {token: bbbbbbbbbbbbbbbb, access: browse}
features:
  counter:
  stage:
    plugin: choice
    settings: {options: [dev, prod]}
    actions: {ship: {key: s, allow: [oncall], run: [echo, shipped, "${stage.value}"]}}
  pods:
    plugin: command
    settings: {run: [printf, "NAME\\n%s-1\\n%s-2", "${stage.value}", "${stage.value}"], show: table}
pages: [{title: Home, layout: {column: [stage, counter]}}, {title: Pods, layout: pods}]
"""


def facet_test(
    folder: Path, *arguments: str, program: Path | str = FACET
) -> subprocess.CompletedProcess[str]:
    command = [str(program), "test", *arguments]
    return subprocess.run(command, cwd=folder, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def play(folder: Path, flow: str, *arguments: str, engine: str = ENGINE) -> subprocess.CompletedProcess[str]:
    (folder / "a.flow.yaml").write_text(flow)
    return facet_test(folder, "a.flow.yaml", "--on", "web", "--browser", engine, *arguments)


def flows_in(report: Path) -> Any:
    [data] = re.findall(r'type="application/json">([^<]*)<', report.read_text())
    return json.loads(data)["flows"]


def texts_in(screenshot: str) -> bytes:
    """The pixels of a strip with the texts. It has no rounded corner, as those are shaded by chance."""
    return Image.open(io.BytesIO(base64.b64decode(screenshot))).crop((44, 0, 400, 500)).tobytes()


@pytest.mark.parametrize(
    ("engine", "paths"),
    [(engine, paths) for engine in ENGINES for paths in (BUNDLED if engine == "chromium" else [SAMPLE])],
)
def test_the_bundled_flows_pass(engine: str, paths: str) -> None:
    run = facet_test(ROOT, *paths.split(), "--live", "--on", "web", "--browser", engine)
    assert re.search(r"^(\d+) flows?: \1 passed, 0 failed", run.stdout, re.MULTILINE), run.stdout


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_examples_flows_pass(example: str) -> None:
    paths = [f"Examples/{example}/Flows/{name}.flow.yaml" for name in EXAMPLES[example].split()]
    run = facet_test(ROOT, *paths, "--on", "web", "--browser", ENGINE, program=SHOWCASE)
    assert f"{len(paths)} flows: {len(paths)} passed" in run.stdout, run.stdout


def test_the_flow_of_a_new_python_plugin_passes(tmp_path: Path) -> None:
    subprocess.run([FACET, "new", "tally", "--language", "python"], cwd=tmp_path, check=True)
    run = facet_test(tmp_path, ".", "--live", "--on", "web", "--browser", ENGINE)
    assert "1 flow: 1 passed" in run.stdout, run.stdout


@pytest.mark.parametrize(
    ("sound", "broken", "failure"),
    [
        ('ArrowUp: "up"', 'ArrowUp: "pu"', "5:5: error: the screen does not show '▌ [ ] Milk'"),
        (
            ".rows {\n  position: relative;",
            ".rows {\n  visibility: hidden;",
            "3:5: error: the screen does not",
        ),
        (
            ".rows {\n  position: relative;",
            ".rows {\n  color: transparent;",
            "3:5: error: the screen does not",
        ),
        (
            ".rows {\n  position: relative;",
            ".rows {\n  translate: 0 900px;",
            "3:5: error: the screen does not",
        ),
        ('view.emit("press")', 'view.omit("press")', "6:5: error: the page threw"),
    ],
    ids=["key", "hidden", "clear", "away", "error"],
)
def test_a_fault_planted_in_the_page_fails_a_flow_that_passes_in_a_terminal(
    tmp_path: Path, sound: str, broken: str, failure: str
) -> None:
    program = Path(FACET).read_bytes()
    assert sound.encode() in program and len(sound) == len(broken)
    faulty = tmp_path / "facet"
    faulty.write_bytes(program.replace(sound.encode(), broken.encode()))
    faulty.chmod(0o700)
    steps = [r'type: "Milk\nEggs\n"', "see: Milk", "press: [tab, up]", "see: ▌ [ ] Milk", "tap: Remove"]
    flow = "".join(f"  - {step}\n" for step in steps)
    (tmp_path / "a.flow.yaml").write_text(f"steps:\n{flow}config: {{features: {{todo: }}}}")
    assert facet_test(tmp_path, "a.flow.yaml", program=faulty).returncode == 0
    run = facet_test(tmp_path, "a.flow.yaml", "--on", "web", "--browser", ENGINE, program=faulty)
    faulty.unlink()
    assert run.returncode == 1 and f"a.flow.yaml:{failure}" in run.stdout, run.stdout


@in_each_engine
def test_a_field_is_tapped_by_its_label_here_as_in_a_terminal(tmp_path: Path, engine: str) -> None:
    flow = """
      config:
        features:
          counter: {actions: {greet: {key: g, ask: {first: string, last: string}, copy: "${ask.last}"}}}
      steps: [press: g, tap: last, type: ab, tap: first, type: x, tap: last, press: end, type: c, see: abc]
    """
    assert "1 passed" in play(tmp_path, flow, engine=engine).stdout
    assert "1 passed" in facet_test(tmp_path, "a.flow.yaml").stdout


@pytest.mark.parametrize(
    ("step", "outcome"),
    [
        ("tap: Increment", "1 passed"),
        ("tap: Decrement", "'Decrement' is disabled"),
        ("tap: {id: increment}", "the node 'increment' is disabled"),
        ("tap: Emial", "did you mean 'Email'?"),
    ],
)
def test_the_focused_pane_decides_a_tap_here_as_in_a_terminal(
    tmp_path: Path, step: str, outcome: str
) -> None:
    parts = [
        {"kind": "textField", "props": {"label": "Email", "autofocus": True}},
        {"kind": "textField", "props": {"label": "Increment"}},
        {"kind": "button", "id": "increment", "props": {"label": "Decrement", "disabled": True}},
    ]
    plugin_showing({"kind": "stack", "children": parts}, tmp_path)
    flow = f"""
      config:
        plugin_paths: [plugins]
        features: {{fixed: , counter: }}
        pages: [{{title: Home, layout: {{column: [fixed, counter]}}}}]
      steps: [{step}, state: {{counter: {{count: 0}}}}]
    """
    for run in (play(tmp_path, flow), facet_test(tmp_path, "a.flow.yaml")):
        assert outcome in run.stdout, run.stdout


def test_what_means_nothing_in_a_page_is_skipped_and_never_passed(tmp_path: Path) -> None:
    (tmp_path / "b.flow.yaml").write_text("steps: [snapshot: none]")
    (tmp_path / "c.flow.yaml").write_text("{screen: false, steps: [exited: false]}")
    (tmp_path / "d.flow.yaml").write_text("steps:\n  - click: {x: 3, y: 3}\n  - see: 'Count: 1'")
    flow = "steps: [resize: 9x9, press: ctrl+n, press: q, exited: 0, see: 'Count: 0']"
    output = play(tmp_path, flow, "b.flow.yaml", "c.flow.yaml", "d.flow.yaml").stdout
    assert re.findall("^[A-Z]{4}", output, re.MULTILINE) == ["PASS", "SKIP", "SKIP", "FAIL"], output
    assert "this may be because the step on line 2 was skipped" in output
    assert "4 flows: 1 passed, 1 failed, 2 skipped; 3 steps skipped" in output


@in_each_engine
def test_each_person_has_a_tab_and_every_gesture_is_real(tmp_path: Path, engine: str) -> None:
    (tmp_path / "team.yaml").write_text(TEAM)
    (tmp_path / "b.flow.yaml").write_text("""
      config:
        features:
          todo:
          many: {plugin: choice, settings: {options: [a, b, c, d, e, f, g, h, i, last]}}
          lines: {plugin: command, settings: {run: [seq, 150], show: table}}
        pages: [{title: Home, layout: {column: [todo, {feature: many, size: 3}, lines]}}]
      live: [process]
      steps:
        - paste: 茶 and cake
        - type: " 🍰\\n"
        - see: ["[ ] 茶 and cake 🍰", {text: "1", style: bold}]
        - not_see: {text: cake, style: bold}
        - tap: last
        - state: {many: {value: last}}
        - not_see: "150"
        - scroll: {text: "▌ 2", rows: 200}
        - see: "150"
        - press: ctrl+p
        - leave_dialog
        - not_see: Clear completed
    """)
    flow = """
      config: team.yaml
      live: [process]
      steps:
        - as: bob
        - as: alice
        - tap: prod
        - press: s
        - see: shipped prod
        - tap: Increment
        - as: bob
        - see: [● dev, "Count: 1", bob · can browse]
        - not_see: shipped
        - page: Pods
        - see: dev-2
        - restart
        - as: alice
        - see: [● prod, "Count: 1"]
    """
    run = play(tmp_path, flow, "b.flow.yaml", engine=engine)
    assert run.stdout.endswith("2 flows: 2 passed, 0 failed\n"), run.stdout


def test_a_flow_waits_for_its_own_page_when_the_driver_does_not(tmp_path: Path, monkeypatch: Any) -> None:
    relay = str(Path(__file__).with_name("hasty_driver.py"))
    command = [sys.executable, "-B", relay, str(shutil.which("chromedriver"))]
    (tmp_path / "chromedriver").write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"')
    (tmp_path / "chromedriver").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    flow = """
      config: {features: {counter: }}
      steps: [tap: Increment, restart, tap: Increment, as: bob, see: "Count: 2"]
    """
    run = play(tmp_path, flow, engine="chromium")
    assert "1 passed" in run.stdout, run.stdout


def test_a_step_may_take_longer_than_a_page_waits_for_a_silent_server(tmp_path: Path) -> None:
    flow = """
      config: {features: {counter: {actions: {slow: {key: s, run: "sleep 31; echo finished"}}}}}
      live: [process]
      timeout: 5m
      steps: [press: s, see: finished, tap: Increment, see: "Count: 1"]
    """
    run = play(tmp_path, flow)
    assert "1 passed" in run.stdout, run.stdout


@in_each_engine
def test_a_screenshot_is_the_same_whatever_the_secret(tmp_path: Path, engine: str) -> None:
    def write(name: str, secret: str, other: str) -> str:
        (tmp_path / name).write_text(f"""
          env: {{STAGE: "{secret}"}}
          config:
            features:
              out: {{plugin: command, settings: {{run: [show, "${{STAGE}}"]}}}}
              field: {{plugin: choice, settings: {{default: "is ${{STAGE}}"}}}}
            pages: [{{title: Home, layout: {{column: [out, field]}}}}]
          stubs: [{{capability: process, result: {{stdout: "at {secret} or {other}"}}}}]
          steps: [see: at {secret}]
        """)
        return name

    names = [
        write("1.yaml", "73927392", "11"),
        write("2.yaml", "48564856", "11"),
        write("3.yaml", "48564856", "77"),
    ]
    run = facet_test(tmp_path, *names, "--on", "web", "--browser", engine, "--report", "r.html")
    assert run.returncode == 0, run.stdout
    first, second, third = (
        texts_in(flow["steps"][0]["picture"]["png"]) for flow in flows_in(tmp_path / "r.html")
    )
    assert (first == second, second == third) == (True, False)
    assert not re.search("73927392|48564856", (tmp_path / "r.html").read_text())


def test_a_screenshot_from_before_a_secret_was_known_is_left_out(tmp_path: Path) -> None:
    flow = """
      config: {features: {todo: {actions: {call: {http: "http://a.test/?token=${todo.draft}"}}}}}
      stubs: [{http: "*"}]
      steps: [paste: wombat-81-wombat, send: {action: call}, requested: {http: "*"}]
    """
    run = play(tmp_path, flow, "--report", "r.html")
    [steps] = (flow["steps"] for flow in flows_in(tmp_path / "r.html"))
    assert [bool(step["picture"]["png"]) for step in steps[:3]] == [True, False, True], run.stdout
    assert "wombat" not in (tmp_path / "r.html").read_text()


def test_a_report_opens_at_the_failure_and_its_text_stays_text(visit: Any, tmp_path: Path) -> None:
    (tmp_path / "a.flow.yaml").write_text("steps: [see: 'Count: 0']")
    (tmp_path / "b.flow.yaml").write_text("""
      name: <i>Slow</i>
      config: {features: {http: {settings: {url: "http://a.test/", show: text}}}}
      stubs: [{http: "*", delay: 2s, body: "</script><img src=x onerror=alert(1)>"}]
      steps: [advance: 1s, advance: 1s, see: absent, press: r]
    """)
    assert facet_test(tmp_path, "a.flow.yaml", "b.flow.yaml", "--report", "r.html").returncode == 1
    page = visit((tmp_path / "r.html").as_uri())
    expect(page.get_by_role("heading", name="the screen does not show 'absent'")).to_be_visible()
    expect(page.locator(".mount")).to_contain_text("</script><img src=x onerror=alert(1)>")
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator(".request .badge")).to_have_text("200")
    check_accessibility(page)
    page.keyboard.press("ArrowUp")
    expect(page.locator(".banner")).to_have_count(0)
    page.keyboard.press("ArrowUp")
    expect(page.locator(".request .badge")).to_have_text("in flight")


@pytest.mark.chromium_only("one engine is enough, as the recording is made in Facet")
def test_a_recording_has_what_each_named_person_did(serve: Any, visit: Any, tmp_path: Path) -> None:
    run = serve(TEAM, "--record", "team.flow.yaml")
    # The second address is the server's own.
    alice, bob = (visit(f"{run.view}#token={letter * 16}") for letter in "ab")
    alice.get_by_label("prod").click()
    alice.keyboard.press("s")
    expect(alice.get_by_text("shipped prod")).to_be_visible()
    bob.get_by_role("tab", name="Pods").click()
    bob.get_by_text("dev-2").click()
    expect(bob.get_by_role("row", selected=True)).to_contain_text("dev-2")
    alice.get_by_role("button", name="Increment").click()
    expect(alice.get_by_text("Count: 1")).to_be_visible()
    run.stop()
    recording = tmp_path / "team.flow.yaml"
    text = recording.read_text()
    assert "- as: {name: alice, groups: [oncall]}" in text and "aaaaaaaa" not in text
    checks = [
        "requested: {capability: process, match: {command: [echo, shipped, prod]}, times: 1}",
        "as: bob",
        "state: {stage: {value: dev}, pods: {row: {NAME: dev-2}}, counter: {count: 1}}",
    ]
    recording.write_text(text + "".join(f"  - {check}\n" for check in checks))
    replay = facet_test(tmp_path, recording.name)
    assert replay.returncode == 0, replay.stdout + text
