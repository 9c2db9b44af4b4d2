#!/usr/bin/env python3
"""check_quits.py FACET [ROUNDS]: quits at random moments of four HTTPS requests; each exit must be clean.

The requests go to a server on the loopback. Rounds take turns at ending the input and at each signal.
"""

import contextlib
import json
import random
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

ENDINGS = [None, signal.SIGTERM, None, signal.SIGINT, None, signal.SIGHUP]
PLACES = 4
TIMEOUT_S = 60
# About as many authorities as a system trusts. Reading them is the longest stay inside the TLS library.
AUTHORITIES = 150


class Server:
    """Answers every request with 404, and counts its answers."""

    def __init__(self, folder: Path) -> None:
        certificate, key = folder / "certificate.pem", folder / "key.pem"
        command = (
            "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        )
        subprocess.run(
            [*command.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
        )
        self.authorities = folder / "authorities.pem"
        self.authorities.write_text(certificate.read_text() * AUTHORITIES)
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(certificate, key)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"https://127.0.0.1:{self.listener.getsockname()[1]}/"
        self.answers = threading.Semaphore(0)
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self) -> None:
        while True:
            threading.Thread(target=self.answer, args=[self.listener.accept()[0]], daemon=True).start()

    def answer(self, connection: socket.socket) -> None:
        with contextlib.suppress(OSError), self.context.wrap_socket(connection, server_side=True) as stream:
            if stream.recv(1 << 16):
                stream.sendall(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
                self.answers.release()


def start(facet: str, folder: Path, server: Server) -> "subprocess.Popen[bytes]":
    """Returns once Facet answers, by when it handles signals and has begun its requests."""
    places = [{"name": f"Place {number}", "latitude": number, "longitude": 0} for number in range(PLACES)]
    settings = {"places": places, "forecast_url": server.url, "geocoding_url": server.url}
    config = folder / "config.yaml"
    config.write_text(json.dumps({"features": {"weather": {"settings": settings}}}))
    process = subprocess.Popen(
        [facet, "--backend", "json", "--no-state", "--config", config],
        env={"HOME": str(folder), "SSL_CERT_FILE": str(server.authorities), "SWIFT_BACKTRACE": "enable=no"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
    )
    assert process.stdin and process.stdout
    process.stdin.write(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
    process.stdout.readline()
    return process


def end(process: "subprocess.Popen[bytes]", ending: "signal.Signals | None") -> "str | None":
    """Returns what was wrong with the exit, if anything."""
    assert process.stdin and process.stderr
    with process:
        if ending:
            process.send_signal(ending)
        else:
            process.stdin.close()
        try:
            status = process.wait(TIMEOUT_S)
        except subprocess.TimeoutExpired:
            process.kill()
            return "it did not exit"
        errors = process.stderr.read().decode(errors="replace")
    is_clean = status in ((128 + ending, -ending) if ending else (0,)) and not errors
    return None if is_clean else f"status {status} {errors}"


def main() -> int:
    facet, rounds = str(Path(sys.argv[1]).resolve()), int(sys.argv[2]) if len(sys.argv) > 2 else 200
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        server = Server(folder)
        # A run to the end shows that the requests arrive, and how long they take on this machine.
        process = start(facet, folder, server)
        began = time.monotonic()
        have_arrived = all(server.answers.acquire(timeout=TIMEOUT_S) for _ in range(PLACES))
        length = time.monotonic() - began
        if fault := end(process, None) or (None if have_arrived else "the requests did not arrive"):
            sys.exit(f"check_quits: {fault}")

        generator = random.Random(1)
        clean = 0
        for number in range(rounds):
            process = start(facet, folder, server)
            pause, ending = generator.uniform(0, length), ENDINGS[number % len(ENDINGS)]
            time.sleep(pause)
            if fault := end(process, ending):
                print(f"{ending.name if ending else 'end of input'} after {pause * 1000:.0f} ms: {fault}")
            else:
                clean += 1
    print(f"{clean} of {rounds} quits were clean")
    return 0 if clean == rounds else 1


if __name__ == "__main__":
    sys.exit(main())
