"""`args` and `watch`."""

import pytest
from conftest import eventually

ECHO = """
class P(Plugin):
    calls: list[dict] = []
    def action_go(self, **args):
        assert 1 <= args["count"] <= 9 and args["size"] in ("small", "large") and args["name"] is not None
        self.calls.append(args)
"""
ARGS = """
actions:
  go:
    key: g
    args:
      name: {type: string, required: true, help: What to call it.}
      count: {type: int, default: 2, min: 1, max: 9}
      size: {type: enum, values: [small, large], default: small}
      wait: duration
      pin: {type: int, secret: true}
"""


def test_bad_arguments_never_reach_the_plugin(project):
    project.plugin(ECHO, ARGS)
    client = project.connect()
    assert "needs the argument 'name'" in client.send("go")
    assert "at most 9" in client.send("go", name="a", count=10)
    assert "'count'" in client.send("go", name="a", count="many")
    assert "did you mean 'size'" in client.send("go", name="a", sizes="large")
    assert "hunter2" not in client.send("go", name="a", pin="hunter2")
    assert client.send("go", name="${HOME}", wait="2m") == {}
    assert client.state["calls"] == [
        {"name": "${HOME}", "count": 2, "size": "small", "wait": 120, "pin": None}
    ]


def test_describe_and_the_listing_know_them(project):
    project.plugin(ECHO, ARGS)
    schema = project.connect().call("describe")["actions"]["go"]
    assert schema["required"] == ["name"]
    assert schema["properties"]["name"]["description"] == "What to call it."
    assert {"default": 2, "minimum": 1, "maximum": 9}.items() <= schema["properties"]["count"].items()
    assert "go(name, count, size, wait, pin)" in project.facet("plugins", "p").stdout


@pytest.mark.parametrize("keys", ["g", "ctrl+p, g, o, enter"])
def test_a_key_and_the_palette_ask_for_them(project, keys):
    project.plugin(ECHO, ARGS)
    project.passes(f"""
        steps:
          - press: [{keys}]
          - see: What to call it.
          - press: ctrl+s
          - see: "'name' cannot be empty"
          - type: "007\\n12"
          - press: ctrl+s
          - see: at most 9
          - press: [backspace, ctrl+s]
          - state: {{p: {{calls: [{{name: "007", count: 1, size: small, wait: null}}]}}}}
        """)


def test_the_explorer_sends_only_good_ones_and_finds_a_bug_with_them(project):
    explore = ["explore", "--config", "config.yaml", "--process-plugins", "--seed", "1", "--steps", "150"]
    project.plugin(ECHO, ARGS)
    assert (result := project.facet(*explore)).returncode == 0, result.stdout
    project.plugin(ECHO.replace('"large")', '"huge")'), ARGS)
    assert "AssertionError" in project.facet(*explore[:-1], "1500").stdout


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("watch: [mian.py]", "plugin.yaml:3:9: error: no file matches 'mian.py'"),
        ("watch: facet", "'facet' is a folder; name its files, as in 'facet/*'"),
        ("actions: {go: {args: {n: integr}}}", "plugin.yaml:3:26: error: unknown type 'integr'"),
    ],
)
def test_a_mistake_is_reported_at_its_place(project, manifest, message):
    project.plugin(ECHO, manifest)
    assert message in project.facet("check", "--config", "config.yaml").stdout


COUNTER = """
from words import WORD
class P(Plugin):
    n: int = 0
    def action_add(self): self.n += 1
    def view(self): return f"{WORD} {self.n}"
"""
WATCHED = "watch: ['*.py']\nactions: {add: }\n"


@pytest.fixture
def counter(project):
    project.plugin(COUNTER, WATCHED)
    project.write("plugins/p/words.py", "WORD = 'first'")
    return project


def test_saves_restart_it_with_its_state_even_through_a_syntax_error(counter):
    client = counter.connect()
    client.send("add")
    for number in range(5):
        counter.write("plugins/p/words.py", f"WORD = 'edit {number}:'")
        assert client.comes_to_show(f"edit {number}: 1")
    counter.program(COUNTER + "def broken(:")
    assert client.comes_to_show("SyntaxError") and client.comes_to_show("starts again at the next save")
    counter.program(COUNTER.replace("{WORD}", "mended"))
    assert client.comes_to_show("mended 1")
    counter.plugin(COUNTER, WATCHED + "summary: Changed.")
    assert client.comes_to_show("edit 4: 1")
    client.send("add")
    assert client.state == {"n": 2}


def test_a_save_runs_nothing_new_for_a_config_that_was_only_found(counter):
    counter.facet("trust")
    client = counter.start()
    client.send("add")
    counter.write("plugins/p/words.py", "WORD = 'second'")
    assert eventually(lambda: client.call("ping") == {} and "needs trust" in str(client.news))
    assert client.comes_to_show("first 1")
    counter.facet("trust")
    counter.write("plugins/p/words.py", "WORD = 'second'")
    assert client.comes_to_show("second 1")


@pytest.mark.parametrize("cause", ["a crash", "another instance"])
def test_a_file_that_is_not_trusted_is_not_started_later(counter, cause):
    counter.program(COUNTER.replace("self.n += 1", "__import__('os')._exit(1)"))
    counter.facet("trust")
    client = counter.start()
    assert client.comes_to_show("first 0")
    ran = counter.root / "ran"
    changed = f"open({str(ran)!r}, 'w').close()\nWORD = 'second'"
    counter.write("plugins/p/words.py", changed)
    assert eventually(lambda: client.call("ping") == {} and "needs trust" in str(client.news))
    if cause == "a crash":
        client.send("add")
    else:
        client.feature = "other"
        client.call("open", plugin="p")
    assert eventually(lambda: ran.exists() or "was not started" in (counter.root / "log").read_text())
    assert not ran.exists()
    counter.facet("trust")
    counter.write("plugins/p/words.py", changed)
    assert client.comes_to_show("second 0")


def test_a_changed_program_that_is_not_watched_waits_for_trust_and_the_palette(project):
    crashing = """
      class P(Plugin):
          def action_crash(self): __import__('os')._exit(1)
          def view(self): return "first"
    """
    project.plugin(crashing, "actions: {crash: }")
    project.facet("trust")
    client = project.start()
    assert client.comes_to_show("first")
    ran = project.root / "ran"
    project.program(crashing.replace("first", "second") + f"  open({str(ran)!r}, 'w').close()")
    client.send("crash")

    def restart():
        client.call("key", key="ctrl+p")
        palette = client.call("show")["overlay"]["id"]
        assert client.call("event", overlay=palette, target="query", type="submit") == {}

    def refusals():
        return (project.root / "log").read_text().count("its files have changed; run 'facet trust'")

    assert eventually(lambda: ran.exists() or "stays stopped" in str(client.call("get")["view"]))
    before = refusals()
    restart()
    assert eventually(lambda: ran.exists() or refusals() > before)
    assert not ran.exists() and client.comes_to_show("stays stopped")
    project.facet("trust")
    restart()
    assert client.comes_to_show("second")
