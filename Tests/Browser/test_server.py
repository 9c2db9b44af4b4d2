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
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

COUNTER = "features: {counter: }"


def open_socket(address, origin=None):
    own, token = address.split("/#")
    return connect(f"ws{own[4:]}/socket?{token}", origin=origin or own, proxy=None, open_timeout=60)


def call(link, method, **params):
    link.send(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
    while True:
        for message in map(json.loads, link.recv().splitlines()):
            if "id" in message:
                return message


def test_a_wrong_token_or_origin_is_refused(serve):
    run = serve(COUNTER)
    wrong = [run.control[:-1], run.control + "%00x", run.control.replace("token=", "token%00x=")]
    for address, origin in [*((address, None) for address in wrong), (run.control, "http://example.com")]:
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(address, origin)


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


def test_limits_close_only_the_peer_that_passes_them(serve):
    run = serve(COUNTER)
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


@pytest.mark.parametrize(("host", "status"), [("0.0.0.0", 2), ("127.0.0.1.example.com", 2), ("127.0.0.1", 0)])
def test_a_found_config_needs_trust_for_a_host_that_is_not_loopback(tmp_path, host, status):
    (tmp_path / "config.yaml").write_text(f"{{web: {{host: {host}}}, features: {{counter: }}}}")
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    command = [FACET, "--backend", "headless", "--no-state"]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (result.returncode, "lets other machines connect" in result.stderr) == (status, status == 2)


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
