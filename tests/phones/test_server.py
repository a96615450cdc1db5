"""What the server gives out, what it refuses, and that a game goes on regardless."""

import json
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sevens_gui.engine.errors import BadInput, Malformed
from sevens_gui.phones import addresses, server
from sevens_gui.phones.messages import MOST_MESSAGE_BYTES, Message, parse_message
from sevens_gui.phones.site import page_files
from sevens_gui.ui.screens.friends.artwork import artwork

UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version": "13",
}


def status(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=10)
    try:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def test_only_the_pages_own_files_are_served_and_they_are_small(hosting, window):
    port, files = hosting().port, page_files(artwork(window.app.look))
    assert {status(port, path) for path in files} == {200}
    assert sum(map(len, files.values())) < 500_000
    for path in ("/index.html", "/../pyproject.toml", "/%2e%2e/LICENSE", "//page.js", "/art"):
        assert status(port, path) == 404


def test_another_host_or_origin_is_refused(hosting):
    port = hosting().port
    own = f"http://127.0.0.1:{port}"
    assert status(port, "/socket", Origin=own, **UPGRADE) == 101
    assert status(port, "/", Host=f"localhost:{port}") == 200
    assert status(port, "/socket", **UPGRADE) == 403
    for origin in ("http://other.example", "null", f"{own}0", "http://127.0.0.1"):
        assert status(port, "/socket", Origin=origin, **UPGRADE) == 403
    for host in ("other.example", "127.0.0.1.other.example", "a@127.0.0.1", "[", "127.0.0.1:x"):
        assert status(port, "/", Host=host) == 403
        assert status(port, "/socket", Host=host, Origin=f"http://{host}", **UPGRADE) == 403


def test_wrong_codes_are_judged_one_at_a_time(hosting, monkeypatch):
    monkeypatch.setattr(server, "WRONG_CODE_SECONDS", 0.1)
    table = hosting()
    phones, start = [table.connect() for _ in range(4)], time.monotonic()
    for phone in phones:
        phone.say("join", code="WRONG1", name="Eve")
    table.until(lambda: all(phone.page.get("error") for phone in phones))
    assert time.monotonic() - start > 0.35
    assert table.party.company.guests == []
    typed = f" {table.code[:3].lower()} {table.code[3:]} "
    assert table.say(phones[0], "join", code=typed, name="Eve")["me"]["name"] == "Eve"


@pytest.mark.parametrize(
    "messages",
    [
        [b"{"],
        [b'{"say": "pick", "id": 3, "revision": 1}'],
        [json.dumps({"say": "join", "code": "", "name": "x" * MOST_MESSAGE_BYTES}).encode()],
        [b'{"say": "ping"}'] * 3 * server.MOST_AT_ONCE,
    ],
    ids=["not JSON", "a wrong type", "too long", "too fast"],
)
def test_a_bad_message_ends_that_connection_alone(hosting, messages):
    table = hosting()
    good, bad = table.join("Ann"), table.connect()
    for message in messages:
        bad.protocol.send_text(message)
    bad.flush()
    table.until(lambda: not bad.is_open)
    table.lobby.deal()
    table.until(lambda: good.page["stage"] == "table")


def test_connections_past_the_limit_are_refused(hosting, monkeypatch):
    monkeypatch.setattr(server, "MOST_FROM_ONE_ADDRESS", 4)
    table = hosting()
    good = table.join("Ann")
    with ExitStack() as idle:
        *_, extra = (
            idle.enter_context(socket.create_connection(("127.0.0.1", table.port), 10))
            for _ in range(4)
        )
        with suppress(ConnectionResetError):
            assert extra.recv(1) == b""
        assert table.say(good, "ready")["stage"] == "waiting"


def test_a_phone_that_reads_nothing_builds_no_backlog_and_delays_nobody(hosting):
    table = hosting()
    silent, good = table.join("Silent"), table.join("Ann")
    table.phones.remove(silent)
    stuck = next(iter(table.party._visits))
    for number in range(200):
        stuck.show({"filler": f"{number:0200000}"})
        time.sleep(0.001)
    table.lobby.deal()
    table.until(lambda: good.page["stage"] == "table")
    assert 0 < stuck._connection.transport.get_write_buffer_size() < 500_000
    silent.socket.close()


def test_nothing_listens_once_the_table_has_closed(hosting, window):
    table = hosting()
    phone = table.join("Ann")
    window.app.go_home()
    assert phone.listen()["closed"]
    with pytest.raises(ConnectionRefusedError):
        table.connect()


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
NEARLY = st.builds(
    lambda say, rest: {"say": say} | rest,
    st.sampled_from(["hello", "join", "pick", "ping"]) | JSON,
    st.dictionaries(st.sampled_from(Message._fields), JSON, max_size=2),
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.binary() | st.text() | (JSON | NEARLY).map(json.dumps) | st.just("[" * 2000))
def test_the_parser_gives_a_well_typed_message_or_refuses(data):
    with suppress(Malformed):
        assert list(map(type, parse_message(data))) == list(map(type, Message("")))


def test_odd_but_well_formed_messages_change_nothing(hosting):
    table = hosting()
    seated, stranger = table.join("Ann"), table.connect()
    table.lobby.deal()
    for phone in (seated, stranger):
        for odd in ("", "\ud800", "\0", "card:", "call:catch:99", "İß" * 50):
            table.say(phone, "hello", token=odd, borrowed=False)
            table.say(phone, "pick", id=odd, revision=1)
        table.say(phone, "pick", id="do:draw", revision=-(10**300))
        table.say(phone, "ready")
        table.say(phone, "resume")
    assert table.host.record.moves == ()
    assert stranger.page["stage"] == "join"
    assert "hand" not in stranger.page


def test_a_port_in_use_leads_to_another():
    with addresses.listen("127.0.0.1", 0) as first:
        port = first.getsockname()[1]
        with addresses.listen("127.0.0.1", port) as second:
            assert second.getsockname()[1] != port


def test_an_address_that_cannot_be_used_is_named(monkeypatch):
    def refuse(*_, **__):
        raise OSError(addresses.errno.EADDRNOTAVAIL, "")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(BadInput, match=r"cannot be received at 127\.0\.0\.1: "):
        addresses.listen("127.0.0.1", 7777)


def test_the_likeliest_address_is_offered_first(monkeypatch):
    def adapters(**named):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in named.items()
        ]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
        return addresses.reachable_at(addresses.EVERYWHERE)

    assert adapters(
        lo="127.0.0.1", docker0="172.17.0.1", six=("::1", 0, 0), eth="10.0.0.5", wlan="192.168.1.20"
    ) == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]
    assert adapters(lo="127.0.0.1") == ["127.0.0.1"]
