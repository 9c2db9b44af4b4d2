"""Talks to the web backend as a page does, with no browser."""

import base64
import json

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


def open_socket(address, origin=None, client=connect, **options):
    """Opens the socket of the page at `address`, which may end in #token=…"""
    page, _, token = address.partition("#token=")
    offer = ["facet"]
    if token:
        offer.append("token." + base64.urlsafe_b64encode(token.encode()).decode().rstrip("="))
    origin = origin or "/".join(page.split("/")[:3])
    return client(
        f"ws{page[4:]}socket", origin=origin, subprotocols=offer, proxy=None, open_timeout=60, **options
    )


def call(link, method, **params):
    link.send(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
    while not (answer := answer_in(link.recv(timeout=60))):
        pass
    return answer


def answer_in(lines):
    return next((message for message in map(json.loads, lines.splitlines()) if "id" in message), None)


def closing_of(link):
    """Reads to the end, and returns all that came, the close code and its reason."""
    heard = ""
    try:
        while True:
            heard += link.recv(timeout=60)
    except ConnectionClosed as closed:
        return heard, closed.rcvd.code, closed.rcvd.reason
