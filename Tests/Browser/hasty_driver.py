"""Stands before a WebDriver server, and answers each navigation before it has begun.

Usage: hasty_driver.py DRIVER --port=N
"""

import json
import socket
import subprocess
import sys
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

from webdriver.waiting import eventually

GO_LATER = "const [address] = arguments; setTimeout(() => location.assign(address), 500)"

with socket.create_server(("127.0.0.1", 0)) as free:
    driver_port = free.getsockname()[1]


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        path, body = self.path, self.rfile.read(int(self.headers["Content-Length"]))
        if path.endswith("/url"):
            path = path.removesuffix("/url") + "/execute/sync"
            body = json.dumps({"script": GO_LATER, "args": [json.loads(body)["url"]]})
        link = HTTPConnection("127.0.0.1", driver_port)
        link.request(self.command, path, body, {"Content-Type": "application/json"})
        reply = link.getresponse()
        answer = reply.read()
        self.send_response(reply.status)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST = do_DELETE = relay


def is_listening():
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", driver_port)) == 0


subprocess.Popen([sys.argv[1], f"--port={driver_port}"])
eventually(is_listening)
HTTPServer(("127.0.0.1", int(sys.argv[2].removeprefix("--port="))), Relay).serve_forever()
