"""The loop, seen through flows and clients."""

import pytest


def test_all_output_goes_to_the_log_and_no_child_can_read_a_call(project):
    project.plugin(
        """
        import os, subprocess
        print("on import", flush=True)
        class P(Plugin):
            def action_go(self):
                print("from print")
                os.write(1, b"from C\\n")
                subprocess.run("cat; echo from a child", shell=True)
                return "done"
        """,
        "actions: {go: {returns: string}}",
    )
    project.passes("steps: [{send: {action: go, reply: done}}, {send: {action: go, reply: done}}]")
    log = (project.root / "log").read_text()
    assert all(line in log for line in ["on import", "from print", "from C", "from a child"])


def test_timers_requests_and_the_clock_follow_the_flow(project):
    project.plugin(
        """
        class P(Plugin):
            lines: list[str] = []
            def on_start(self):
                self.timer = every(60, self.poll)
            async def poll(self):
                try:
                    text = (await fetch("https://example.test/a", json={"n": 1})).json()["text"]
                except RequestError as error:
                    text = str(error)
                self.lines.append(f"{now():%M:%S} {text}")
            def action_stop(self):
                self.timer.cancel()
        """,
        "capabilities: [http]\nactions: {stop: }",
    )
    project.passes("""
        stubs:
          - http: "*/a"
            method: POST
            answers: [{delay: 90s, body: {text: slow}}, {status: 503}, {error: no route}]
        steps:
          - advance: 149s
          - state: {p: {lines: []}}
          - advance: 91s
          - send: {action: stop}
          - advance: 1h
          - state: {p: {lines: ["02:30 slow", "03:00 the server answered with status 503", "04:00 no route"]}}
          - requested: {http: "*", times: 3}
        """)


def test_only_the_latest_search_is_heard(project):
    project.plugin(
        """
        class P(Plugin):
            found: list[str] = []
            @latest
            async def find(self, text):
                await sleep(0.3)
                self.found.append((await run_program("grep", text)).stdout)
            def view(self):
                return ui.text_field(on_change=self.find)
        """,
        "capabilities: [process]",
    )
    project.passes("""
        stubs:
          - capability: process
            answers: [{delay: 5s, result: {stdout: old}}, {result: {stdout: new}}]
        steps:
          - type: ab
          - advance: 1s
          - type: c
          - advance: 1m
          - state: {p: {found: [new]}}
          - requested: {capability: process, times: 2}
        """)


def test_streams_topics_queries_and_storage(project):
    project.plugin(
        """
        class P(Plugin):
            heard: list[object] = []
            async def on_start(self):
                async for message in subscribe("news"):
                    self.heard.append(message)
            async def action_go(self):
                async for item in stream("files", "stream", path="/a"):
                    publish("news", item["data"])
                    if item["data"] == "two":
                        break
                await request("storage", "set", key="k", value=None)
                await notify("Well done")
                return await gather(
                    query("a.db", "select $1", 1),
                    execute("a.db", "delete"),
                    request("storage", "exists", key="k"),
                )
        """,
        "capabilities: [files, sql, storage, host]\nactions: {go: }",
    )
    project.passes("""
        stubs:
          - {capability: files, items: [{data: one}, {data: two}, {data: three}], open: true}
          - {capability: sql, operation: query, match: {parameters: [1]}, result: {columns: [n], rows: [[1]]}}
          - {capability: sql, result: {changed: 2}}
        steps:
          - send: {action: go, reply: [[{n: 1}], 2, true]}
          - state: {p: {heard: [one, two]}}
          - see: Well done
        """)


def test_a_flow_waits_for_threads_and_hears_them_in_order(project):
    project.plugin(
        """
        import time
        class P(Plugin):
            order: list[object] = []
            def work(self, seconds):
                time.sleep(seconds)
                if seconds:
                    call_from_thread(self.order.append, "nearly")
            async def one(self, seconds):
                await thread(self.work, seconds)
                self.order.append(seconds)
            def action_go(self):
                spawn(self.one(5.5))
                spawn(self.one(0))
        """,
        "actions: {go: {key: g}}",
    )
    project.passes("steps: [{press: g}, {state: {p: {order: [nearly, 5.5, 0]}}}]")


def test_a_live_thread_holds_nothing_up_and_its_reply_comes_later(project):
    project.plugin(
        """
        import threading
        class P(Plugin):
            gate = threading.Event()
            passed: int = 0
            async def action_wait(self):
                await thread(self.gate.wait)
                self.passed += 1
                await sleep(0.01)
                return self.passed
            def action_open(self):
                self.gate.set()
            async def action_fail(self):
                await sleep(0.01)
                raise Refusal("not today")
            def view(self):
                return f"{self.passed} passed"
        """,
        "actions: {wait: , open: , fail: }",
    )
    client = project.connect()
    assert client.call("send", action="wait") == {}
    assert client.state == {"passed": 0}
    client.send("open")
    assert client.comes_to_show("1 passed")
    assert client.send("wait") == {"reply": 2}
    assert client.send("fail") == "not today"


BUGS = {
    "action": "def action_go(self): 1 / 0",
    "after an await": "async def action_go(self): await thread(int); await sleep(1); 1 / 0",
    "thread": "async def action_go(self): await thread(lambda: 1 / 0)",
    "task": "def action_go(self): spawn(thread(lambda: 1 / 0))",
    "timer": "def action_go(self): every(1, lambda: 1 / 0)",
    "view": "n = 1\n    def action_go(self): self.n = 0\n    def view(self): return str(1 / self.n)",
}


@pytest.mark.parametrize("bug", BUGS)
def test_an_exception_fails_a_flow_with_its_traceback(project, bug):
    project.plugin(f"class P(Plugin):\n    {BUGS[bug]}", "actions: {go: {key: g}}")
    result = project.play("steps: [{press: g}, {advance: 1s}, {not_see: anything}]")
    assert result.returncode == 1
    assert 'main.py", line' in result.stdout and "ZeroDivisionError" in result.stdout


def test_after_an_exception_the_plugin_goes_on(project):
    project.plugin(
        """
        class P(Plugin):
            n: int = 0
            def action_add(self): self.n += 1
            def action_divide(self): 1 / 0
            def view(self): return ui.text("fine", **{"colour" if self.n == 1 else "color": "red"})
        """,
        "actions: {add: , divide: , absent: }",
    )
    client = project.connect()
    assert client.send("divide") == "ZeroDivisionError: division by zero (main.py:6)"
    assert "P has no method action_absent" in client.send("absent")
    client.send("add")
    assert client.comes_to_show("ui.text takes no 'colour'; did you mean 'color'?")
    assert client.state == {"n": 1}
    client.send("add")
    assert client.comes_to_show("fine")


@pytest.mark.parametrize("wait", ["", "await sleep(1)"])
@pytest.mark.parametrize("step", ["tap: Go", "press: g"])
def test_a_refusal_is_shown_each_time_and_fails_no_strict_flow(project, wait, step):
    project.plugin(
        f"""
        class P(Plugin):
            async def action_go(self):
                {wait}
                raise Refusal("not today")
            def view(self): return ui.button("Go", on_press=self.action_go)
        """,
        "actions: {go: {key: g}}",
    )
    steps = f"{{{step}}}, {{advance: 1s}}, {{see: not today}}, {{press: esc}}, {{not_see: today}}"
    project.passes(f"strict: true\nsteps: [{steps}, {steps}]")


def test_a_key_does_not_overtake_a_move_that_waits_for_the_plugin(project):
    project.plugin(
        """
        import time
        class P(Plugin):
            table = Table(["n"], key="n", rows=[(n,) for n in range(9)])
            taken: list[int] = []
            def action_dawdle(self): time.sleep(0.3)
            def action_take(self): self.taken.append(self.table.current[0])
            def view(self): return self.table
        """,
        "actions: {dawdle: , take: {key: t}}",
    )
    client = project.connect()
    client.call("show")
    client.call("ping")
    client.post("send", action="dawdle")
    client.post("event", target="table", type="select", value=5)
    client.call("key", key="t", feature=None, focus={"feature": "p", "node": "table"})
    assert client.state["taken"] == [5]


def test_saved_state_comes_back_in_its_types_and_a_misfit_costs_only_itself(project):
    project.plugin(
        """
        from dataclasses import dataclass
        @dataclass
        class Item:
            title: str
            done: bool = False
        class P(Plugin):
            items: list[Item] = []
            count: int = 7
            _secret: str = "unsaved"
            client: "only_for_mypy.Client"
            def view(self): return [item.title for item in self.items], f"count {self.count}"
        """,
        "persist: true",
    )
    project.passes("""
        saved: {p: {state: {items: [{title: Milk}], count: many, gone: 1}}}
        steps:
          - see: [Milk, count 7, "the saved 'count' is set aside"]
          - restart
          - state: {p: {items: [{title: Milk, done: false}], _secret: null}}
          - state: {p: {count: 7, gone: 1, _set_aside: {count: [many]}}}
        """)
    project.program("class P(Plugin):\n    count: str = ''")
    project.passes("""
        saved: {p: {state: {count: 7, _set_aside: {count: [many]}}}}
        steps: [{state: {p: {count: many, _set_aside: {count: [7]}}}}]
        """)


def test_a_form_checks_its_fields_and_keeps_them_when_saving_fails(project):
    project.plugin(
        """
        class P(Plugin):
            saved: dict | None = None
            async def save(self, answers):
                await run_program("save")
            async def action_add(self):
                fields = {
                    "name": Field(check=lambda name: "Is taken" if name == "x" else None),
                    "seats": Field(2, minimum=1),
                    "note": Field(None, required=False),
                    "paid": Field(False),
                }
                self.saved = await ask("New", fields, save=self.save)
        """,
        "capabilities: [process]\nactions: {add: {key: a}}",
    )
    project.passes("""
        stubs:
          - capability: process
            answers: [{result: {status: 1, stderr: disk full}}, {delay: 1s, result: {}}]
        steps:
          - press: [a, enter]
          - see: Cannot be empty
          - type: "x\\t.5\\n"
          - see: [Is taken, Must be a whole number]
          - type: "y\\n"
          - press: ctrl+u
          - type: "0\\n"
          - see: Must be at least 1
          - type: "3\\t\\t \\n"
          - see: ["save exited with status 1: disk full", xy]
          - press: [enter, enter, esc]
          - see: Saving
          - advance: 1s
          - state: {p: {saved: {name: xy, seats: 3, note: null, paid: true}}}
          - requested: {capability: process, times: 2}
          - press: [a, esc]
          - state: {p: {saved: null}}
        """)


def test_a_recording_replays_late_replies_and_warnings(project):
    project.plugin(
        """
        class P(Plugin):
            async def action_add(self, n):
                spawn(self.refuse())
                await sleep(0.01)
                return n + 1
            async def refuse(self): raise Refusal("careful")
        """,
        "actions: {add: {key: a, args: {n: {type: int, required: true, min: 0}}}}",
    )
    client = project.start("--config", "config.yaml", "--record", "r.flow.yaml")
    assert client.send("add", n=1) == {"reply": 2}
    client.process.stdin.close()
    assert client.process.wait() == 0
    (project.root / "plugins/p/main.py").unlink()
    assert "careful" in (project.root / "r.flow.yaml").read_text()
    result = project.facet("test", "r.flow.yaml")
    assert result.returncode == 0, result.stdout
