"""A board for a team: its people, and the files of Examples/Team, each in its own tool."""

import asyncio
import base64
import json
import os
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

import pytest
from conftest import FACET, PATIENCE_MS, ROOT, expect
from sockets import answer_in, call, closing_of, open_socket
from websockets.asyncio.client import connect

EXAMPLE = ROOT / "Examples/Team"
SECRETS = {"ALICE_TOKEN": "alice+has/a+long+token=", "WALL_TOKEN": "w" * 16, "PROXY_SECRET": "p" * 16}
PASSWORD = "open-sesame"


@contextmanager
def running(command, port, folder, **variables):
    """Runs a server until the block ends. What it prints goes to the file `printed`."""
    environment = {"PATH": os.environ["PATH"] + ":/usr/sbin", "HOME": str(folder), **SECRETS, **variables}
    with (
        open(folder / "printed", "a") as printed,
        subprocess.Popen(command, cwd=folder, env=environment, stdout=printed, stderr=printed) as process,
    ):
        try:
            deadline = time.monotonic() + PATIENCE_MS / 1000
            while not is_listening(port):
                assert process.poll() is None and time.monotonic() < deadline, (
                    folder / "printed"
                ).read_text()
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_ports(count):
    with ExitStack() as stack:
        return [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)
        ]


def board(config, port, folder, *arguments):
    command = [FACET, "--config", config, "--no-state", "--backend", "web", "--port", str(port), *arguments]
    return running(command, port, folder, LOGS_DIRECTORY=str(folder))


def adapted(name, replacements):
    text = (EXAMPLE / name).read_text()
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, new)
    return text


def nginx(folder, port, upstream):
    digest = subprocess.check_output(["openssl", "passwd", "-apr1", PASSWORD], text=True)
    (folder / "htpasswd").write_text(f"bob:{digest}carol:{digest}")
    changes = {"443": f"127.0.0.1:{port}", ":8080": f":{upstream}", "CHANGE-ME": SECRETS["PROXY_SECRET"]}
    server = adapted("nginx.conf", {**changes, "/etc/facet": str(folder)})
    paths = " ".join(
        f"{kind}_temp_path {kind};" for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}}http {{ access_log printed; {paths} {server} }}"
    )
    return ["nginx", "-e", "stderr", "-p", folder, "-c", "nginx.conf"]


def caddy(folder, port, upstream):
    digest = subprocess.check_output(["caddy", "hash-password", "--plaintext", PASSWORD], text=True)
    (folder / "passwords").write_text(f"bob {digest}carol {digest}")
    site = f"https://localhost:{port} {{\nbind 127.0.0.1\ntls cert.pem key.pem"
    changes = {"ops.example.test {": site, ":8080": f":{upstream}", "/etc/facet": str(folder)}
    (folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + adapted("Caddyfile", changes))
    return ["caddy", "run", "--config", "Caddyfile"]


@pytest.fixture(params=[nginx, caddy])
def proxied(request, tmp_path):
    """The address of the example's board, behind a proxy with TLS, a sub-path and passwords."""
    port, upstream = free_ports(2)
    url = f"https://localhost:{port}/board/"
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost"
    command = [*certify.split(), "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    with (
        board(EXAMPLE / "config.yaml", upstream, tmp_path, "--set", f"web.url={url}"),
        running(request.param(tmp_path, port, upstream), port, tmp_path),
    ):
        yield url
    printed = (tmp_path / "printed").read_text()
    assert f"For the team: {url}\nFor the proxy: http://127.0.0.1:{upstream}/\n" in printed
    assert [secret for secret in SECRETS.values() if secret in printed] == []


@pytest.mark.chromium_only("it signs in with a password")
def test_the_page_works_behind_a_proxy(proxied, visit):
    signed_in = {"username": "carol", "password": PASSWORD}
    page = visit(proxied.rstrip("/"), ignore_https_errors=True, http_credentials=signed_in)
    expect(page.get_by_role("columnheader", name="Filesystem")).to_be_visible()
    assert page.url.startswith(proxied)


def test_the_proxy_says_who_a_person_is_whatever_they_say(proxied, tmp_path):
    # The client with threads reads and writes a TLS socket at once, and now and then loses its request.
    async def may_look_only(user, fragment="", **headers):
        headers["Authorization"] = "Basic " + base64.b64encode(f"{user}:{PASSWORD}".encode()).decode()
        context = ssl.create_default_context(cafile=tmp_path / "cert.pem")
        opening = open_socket(proxied + fragment, client=connect, ssl=context, additional_headers=headers)
        async with asyncio.timeout(PATIENCE_MS / 1000), opening as link:
            await link.send('{"jsonrpc": "2.0", "id": 1, "method": "show"}')
            while not (answer := answer_in(await link.recv())):
                pass
        return not answer["result"]["canControl"]

    assert not asyncio.run(may_look_only("bob"))
    assert not asyncio.run(may_look_only("carol", **{"X-Forwarded-User": "owner"}))
    assert asyncio.run(may_look_only("carol", "#token=" + SECRETS["WALL_TOKEN"]))


def test_the_proxys_headers_count_only_beside_its_secret(tmp_path):
    (port,) = free_ports(1)
    with board(EXAMPLE / "config.yaml", port, tmp_path):
        page, origin = f"http://127.0.0.1:{port}/", "https://ops.example.test"
        with open_socket(page, origin, additional_headers={"X-Forwarded-User": "bob"}) as link:
            heard, code, reason = closing_of(link)
        assert (heard, code, "web.proxy.secret" in reason) == ("", 4001, True)
        health = HTTPConnection("127.0.0.1", port)
        health.request("GET", "/healthz", headers={"Host": "balancer.example.test"})
        with health.getresponse() as reply:
            assert (reply.status, reply.read()) == (200, b"")


def test_a_reload_ends_the_tabs_of_those_whom_it_changes_and_a_restart_ends_no_token(tmp_path):
    (port,) = free_ports(1)
    config = tmp_path / "board.yaml"
    changes = {"token": {"token": "n" * 16}, "access": {"access": "watch"}, "groups": {"groups": ["new"]}}
    people = {name: {"token": name * 16, "access": "control"} for name in ["same", "gone", *changes]}

    def save(title):
        config.write_text(json.dumps({"web": {"people": people}, "features": {"counter": {"title": title}}}))

    def tab(token):
        return open_socket(f"http://127.0.0.1:{port}/#token={token}")

    save("Before")
    with board(config, port, tmp_path), ExitStack() as stack:
        links = {name: stack.enter_context(tab(name * 16)) for name in people}
        for link in links.values():
            call(link, "show")
        people = {name: entry | changes.get(name, {}) for name, entry in people.items() if name != "gone"}
        save("After")
        for name, code in {"gone": 4003, "token": 4003, "access": 1012, "groups": 1012}.items():
            heard, found, _ = closing_of(links[name])
            assert (found, "After" in heard) == (code, False), name
        assert "After" in json.dumps(call(links["same"], "show"))
        assert closing_of(stack.enter_context(tab("gone" * 16)))[1] == 4001
        assert not call(stack.enter_context(tab("access" * 16)), "show")["result"]["canControl"]
    with board(config, port, tmp_path), tab("n" * 16) as link:
        assert call(link, "show")["result"]["canControl"]


@pytest.mark.parametrize(
    ("person", "words"),
    [
        ("a: {token: hush-hush}", "2:18: error: the token of 'a' is shorter than 16"),
        ("owner: {token: 'hush-hush, hush-hush'}", "2:14: error: 'owner' is the name of whoever runs Facet"),
        ("a: {token: hush-hush-hush-hush, access: contrl}", "did you mean 'control'?"),
    ],
)
def test_a_mistake_is_shown_at_its_line_without_its_token(tmp_path, person, words):
    (tmp_path / "board.yaml").write_text(f"web:\n    people: {{{person}}}\n")
    result = subprocess.run(
        [FACET, "check", "--config", "board.yaml"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (result.returncode, words in result.stderr, "hush" in result.stderr) == (2, True, False), (
        result.stderr
    )


def test_the_page_works_through_a_port_of_another_number(serve, visit, tmp_path):
    run = serve("features: {counter: }")
    (port,) = free_ports(1)
    forward = ["socat", f"TCP-LISTEN:{port},bind=127.0.0.1,fork", "TCP:" + run.origin.removeprefix("http://")]
    with running(forward, port, tmp_path):
        page = visit(run.control.replace(run.origin, f"http://localhost:{port}"))
        expect(page.get_by_text("Count: 0")).to_be_visible()


def test_tabs_that_flood_or_never_read_stop_no_other(serve):
    run = serve("features: {log: {plugin: logs, settings: {run: seq 5000}}, counter: }")
    large = [
        {
            "method": "event",
            "params": {
                "feature": "log",
                "target": "lines",
                "type": "window",
                "value": {"start": 0, "count": 1000},
            },
        },
        *[{"method": "subscribe", "params": {"feature": "log"}}] * 200,
    ]
    with (
        open_socket(run.control, max_queue=1, close_timeout=0) as greedy,
        open_socket(run.control) as modest,
        open_socket(run.view) as wall,
    ):
        call(wall, "subscribe", feature="counter")
        call(greedy, "ping", wait=True)
        greedy.send("\n".join(json.dumps({"jsonrpc": "2.0", "id": 1, **request}) for request in large))
        assert "result" in call(modest, "send", feature="counter", action="increment")
        assert "Count: 1" in wall.recv(timeout=60)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="there is no systemd")
def test_systemd_has_no_complaint_about_the_unit(tmp_path):
    (tmp_path / "facet.service").write_text(adapted("facet.service", {"/usr/local/bin/facet": str(FACET)}))
    result = subprocess.run(
        ["systemd-analyze", "verify", tmp_path / "facet.service"], capture_output=True, text=True
    )
    assert (result.returncode, "facet.service" in result.stdout + result.stderr) == (0, False), result.stderr
