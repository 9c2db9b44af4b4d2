"""What the server enforces, whatever the page does."""

import json
import os
import socket
import stat
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from conftest import FACET, plugin_showing
from sockets import call, closing_of, open_socket
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

COUNTER = "features: {counter: }"


def test_a_page_with_a_wrong_token_or_origin_is_told_why(serve):
    run = serve(COUNTER)
    for address, origin, words in [
        (run.control[:-1], None, "token"),
        (run.control + "\0x", None, "token"),
        (run.control, "http://example.com", "web.url"),
    ]:
        with open_socket(address, origin) as link:
            heard, code, reason = closing_of(link)
        assert (heard, code, words in reason) == ("", 4001, True)


def test_a_program_may_give_its_token_in_the_query(serve):
    run = serve(COUNTER)
    right = "ws" + run.control[4:].replace("#", "socket?")
    with connect(right, origin=run.origin, proxy=None) as link:
        assert "result" in call(link, "ping")
    for wrong in [right[:-1], right + "%00x", right.replace("token=", "token%00x=")]:
        with pytest.raises(InvalidStatus, match="403"):
            connect(wrong, origin=run.origin, proxy=None)


def test_each_token_may_call_only_what_is_listed(serve):
    run = serve(COUNTER)
    params = {
        "feature": "counter",
        "action": "increment",
        "target": "increment",
        "type": "press",
        "plugin": "command",
    }
    neither = ["initialize", "get", "open", "close", "snapshot", "describe", "samples", "trace", "item"]
    with open_socket(run.view) as onlooker, open_socket(run.control) as owner:
        for link, methods in [
            (onlooker, [*neither, "send", "event", "action"]),
            (owner, neither),
        ]:
            for method in methods:
                assert call(link, method, **params)["error"]["data"]["code"] == "denied", method
        seen = call(onlooker, "subscribe", feature="counter", state=True)["result"]
        assert "state" not in seen
        assert "Count: 0" in json.dumps(seen)


def test_an_onlooker_is_not_sent_a_secure_field(serve, tmp_path):
    field = {"id": "pin", "kind": "textField", "props": {"text": "hunter2", "secure": True}}
    run = serve(plugin_showing(field, tmp_path))
    with open_socket(run.view) as onlooker, open_socket(run.control) as owner:
        assert "hunter2" in json.dumps(call(owner, "subscribe", feature="fixed"))
        seen = json.dumps(call(onlooker, "subscribe", feature="fixed"))
        assert "textField" in seen
        assert "hunter2" not in seen


def test_an_agreement_runs_its_action_once_and_only_from_its_own_tab(serve):
    run = serve("""
    features:
      counter:
        actions:
          go: {confirm: Sure, send: {feature: counter, action: increment}}
          other: {key: "y", send: {feature: counter, action: increment}}
    """)
    with open_socket(run.control) as link, open_socket(run.control) as other:
        call(link, "action", feature="counter", action="go")
        question = call(link, "show")["result"]["overlay"]["id"]
        yes = {"overlay": question, "target": "yes", "type": "press"}
        assert "error" in call(other, "event", **yes)
        assert "result" in call(link, "event", **yes)
        assert "error" in call(link, "event", **yes)
        call(link, "key", key="y", focus={"overlay": question, "node": "yes"})
        call(link, "ping", wait=True)
        assert "Count: 1" in json.dumps(call(link, "subscribe", feature="counter"))


def test_limits_close_only_the_peer_that_passes_them(serve, tmp_path):
    # With 512 descriptors there is room for 256 tabs, of which one person may have half.
    confined = tmp_path / "confined"
    confined.write_text(f'#!/bin/sh\nulimit -n 512 && exec "{FACET}" "$@"\n')
    confined.chmod(0o755)
    run = serve(COUNTER, program=confined)
    port = int(run.origin.rsplit(":", 1)[1])
    with ExitStack() as stack:
        for _ in range(300):
            stack.enter_context(socket.create_connection(("127.0.0.1", port)))
        onlookers = [stack.enter_context(open_socket(run.view)) for _ in range(129)]
        with pytest.raises(ConnectionClosed, match="1013"):
            call(onlookers[-1], "ping")
        with pytest.raises(ConnectionClosed):
            call(onlookers[0], "ping", padding="x" * 20_000)
        assert "result" in call(onlookers[1], "ping")
        assert "result" in call(stack.enter_context(open_socket(run.control)), "ping")


def test_a_port_in_use_is_explained(serve):
    run = serve(COUNTER)
    command = [
        FACET,
        "--config",
        run.config,
        "--no-state",
        "--backend",
        "web",
        "--port",
        run.origin.rsplit(":", 1)[1],
    ]
    second = subprocess.run(command, capture_output=True, text=True)
    assert (second.returncode, second.stdout) == (1, "")
    assert f"cannot listen on {run.origin[7:]}" in second.stderr


@pytest.mark.parametrize(
    ("web", "words"),
    [
        ("host: 0.0.0.0", "lets other machines connect"),
        ("host: 127.0.0.1.example.com", "lets other machines connect"),
        ("url: 'https://example.com'", "lets a page at its 'url' connect"),
        ("people: {a: {token: known-to-a-stranger}}", "lets in a"),
        ("proxy: {secret: known-to-a-stranger}", "lets in whoever a proxy names"),
        ("host: 127.0.0.1", ""),
    ],
)
def test_a_found_config_needs_trust_to_let_others_in(tmp_path, web, words):
    (tmp_path / "config.yaml").write_text(f"{{web: {{{web}}}, features: {{counter: }}}}")
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    command = [FACET, "--backend", "headless", "--no-state"]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (result.returncode, words in result.stderr) == (2 if words else 0, True)
    assert "stranger" not in result.stderr


def test_open_keeps_the_token_out_of_the_browsers_arguments(serve, tmp_path, monkeypatch):
    opener, noted = tmp_path / "opener", tmp_path / "noted"
    opener.write_text(f'#!/bin/sh\necho "$@" >{noted}.new && mv {noted}.new {noted}\n')
    opener.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(opener))
    monkeypatch.setenv("TMPDIR", "/a/folder/that/a/snap/cannot/see")
    run = serve(COUNTER, "--open")
    while not noted.exists():
        assert run.process.poll() is None
        time.sleep(0.01)
    redirect = Path(noted.read_text().strip().removeprefix("file://"))
    assert stat.S_IMODE(redirect.stat().st_mode) == 0o600
    assert run.control in redirect.read_text()
    run.stop()
    assert not redirect.exists()
