"""A program that stands in for `cloudflared tunnel` and for Cloudflare behind it, on loopback alone.

It prints what the real one prints, answers /ready, and passes HTTPS to the origin with Cloudflare's headers.
Its first argument is a folder, where a file named `mode` says how it behaves and each run leaves a note.
"""

import argparse
import asyncio
import json
import os
import secrets
import ssl
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

FOLDER = Path(sys.argv[1])
VISITOR = "203.0.113.7"


def mode():
    return (FOLDER / "mode").read_text()


def log(message, level="INF"):
    print(f"2026-01-01T12:00:00Z {level} {message}", file=sys.stderr, flush=True)


async def copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def pass_requests(reader, writer):
    with suppress(OSError, asyncio.IncompleteReadError):
        while True:
            head = await reader.readuntil(b"\r\n\r\n")
            added = (
                f"X-Forwarded-For: {VISITOR}\r\nCf-Connecting-Ip: {VISITOR}\r\nX-Forwarded-Proto: https\r\n"
            )
            writer.write(head[:-2] + added.encode() + b"\r\n")
            if b"upgrade: websocket" in head.lower():
                return await copy(reader, writer)
            length = head.lower().partition(b"content-length:")[2].partition(b"\r")[0]
            writer.write(await reader.readexactly(int(length or 0)))
    return writer.close()


async def answer_ready(is_connected, reader, writer):
    with suppress(OSError, asyncio.IncompleteReadError):
        asked = await reader.readuntil(b"\r\n\r\n")
        if mode() == "expired":
            log('Register tunnel error from server side error="Unauthorized: Tunnel not found"', "ERR")
        status = 404 if not asked.startswith(b"GET /ready ") else 200 if is_connected() else 503
        writer.write(f"HTTP/1.1 {status} \r\nContent-Length: 0\r\n\r\n".encode())
    writer.close()


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    for flag in ("--config", "--protocol", "--metrics", "--url"):
        parser.add_argument(flag)
    flags = parser.parse_args(sys.argv[2:])
    origin_port = int(flags.url.removeprefix("http://127.0.0.1:"))

    def is_connected():
        return mode() == "working" or (mode() == "without UDP" and flags.protocol == "http2")

    async def visit(reader, writer):
        with suppress(OSError):
            from_origin, to_origin = await asyncio.open_connection("127.0.0.1", origin_port)
            await asyncio.gather(pass_requests(reader, to_origin), copy(from_origin, writer))
        writer.close()

    log(
        "Thank you for trying Cloudflare Tunnel. ... Terms of Use (https://www.cloudflare.com/website-terms/)"
    )
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if mode() == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')

    secure = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    secure.load_cert_chain(FOLDER / "certificate.pem", FOLDER / "key.pem")
    edge = await asyncio.start_server(visit, "127.0.0.1", 0, ssl=secure)
    port = edge.sockets[0].getsockname()[1]
    url = f"https://link-{secrets.token_hex(3)}.tunnel.test:{port}"
    note = {"url": url, "port": port, "origin_port": origin_port, "pid": os.getpid(), "flags": vars(flags)}
    with (FOLDER / "runs").open("a") as runs:
        print(json.dumps(note | {"variables": [each for each in os.environ if "TUNNEL" in each]}), file=runs)

    heading = "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    for line in (f"+{'-' * 92}+", f"|  {heading}  |", f"|  {url:88}  |", f"+{'-' * 92}+"):
        log(line)
    if mode() != "without metrics":
        metrics = await asyncio.start_server(
            partial(answer_ready, is_connected), "127.0.0.1", int(flags.metrics.rpartition(":")[2])
        )
        log(f"Starting metrics server on 127.0.0.1:{metrics.sockets[0].getsockname()[1]}/metrics")
    if mode() == "disconnected":
        log('Failed to dial a quic connection error="timeout: no recent network activity"', "ERR")
    else:
        log("Registered tunnel connection connIndex=0 event=0 protocol=quic")
    await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
