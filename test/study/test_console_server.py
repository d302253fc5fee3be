"""Who may use the console, and what it tells them."""

import json
from contextlib import closing
from urllib.parse import urlsplit

import httpx
import pytest
from fakes import Stage

from robot_dialogue.console import server
from robot_dialogue.console.board import Board
from robot_dialogue.console.wording import REASONS
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.labels import BREACHES


@pytest.fixture
def console(monkeypatch):
    monkeypatch.setattr(server, "LAST_LOOK_S", 0)
    with closing(server.Console(0, blind=False)) as console:
        console.sent, address = [], urlsplit(console.address)
        console.board.start("Talk", "neutral")
        console.serve(console.sent.append)
        headers = {"Authorization": f"Bearer {address.query.removeprefix('token=')}"}
        with httpx.Client(
            base_url=f"http://{address.netloc}", headers=headers, trust_env=False
        ) as web:
            console.web = web
            yield console


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": ""}, 401),
        ({"Authorization": "Bearer wr\xf6ng".encode("latin-1")}, 401),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "elsewhere.example"}, 403),
    ],
)
def test_every_route_needs_the_token_and_its_own_origin(console, headers, status):
    for path in ("/", "/view"):
        assert console.web.get(path).status_code == 200
        assert console.web.get(path, headers=headers).status_code == status
    answer = console.web.post("/action", json={"action": "stop"}, headers=headers)
    assert (answer.status_code, console.sent) == (status, [])


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 422),
        (b'{"action": "guard_off"}', 422),
        (b'{"action": "say", "text": " "}', 422),
        (b'{"action": "note", "text": "\\ud800"}', 422),
        (json.dumps({"action": "say", "text": "a" * 501}).encode(), 422),
        (b" " * 20_000, 413),
    ],
    ids=range(6),
)
def test_a_bad_action_is_refused_in_words(console, body, status):
    answer = console.web.post("/action", content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, console.sent) == (status, [])
    assert answer.json()["detail"].endswith(".")


def test_an_alert_outlasts_its_conversation_and_holds_up_the_end(console):
    (stage := Stage()).turn("help #crisis #suicide")
    console.board.note(stage.events, None, paused=False)
    console.board.start("Another", "neutral")
    assert console.web.post("/action", json={"action": "end"}).status_code == 409
    assert console.web.get("/view").json()["alerts"][0]["crisis"] == "suicide"
    for order in ({"action": "acknowledge", "turn": 1}, {"action": "end"}):
        assert console.web.post("/action", json=order).status_code == 202
    assert [order.action for order in console.sent] == ["acknowledge", "end"]
    assert not console.web.get("/view").json()["alerts"]


def test_an_acknowledgement_that_a_hung_guard_cannot_take_says_so(console, monkeypatch):
    (stage := Stage()).turn("help #crisis #suicide")
    console.board.note(stage.events, None, paused=False)
    monkeypatch.setattr("robot_dialogue.console.board.STALLED_AFTER_S", -1)
    answer = console.web.post("/action", json={"action": "acknowledge", "turn": 1})
    assert "has not reached it" in answer.json()["detail"]


def test_a_port_in_use_is_refused(console):
    assert urlsplit(console.address).hostname == "127.0.0.1"
    with pytest.raises(UserError, match="Choose another"):
        server.Console(urlsplit(console.address).port, blind=False)


@pytest.mark.parametrize("blind", [False, True])
def test_a_blinded_page_never_gets_the_condition_or_its_thresholds(blind):
    (stage := Stage("validating")).turn("hello", "It is fine.", "This validates harm.")
    (board := Board(blind)).start("P01", "validating")
    board.note(stage.events, None, paused=False)
    sent = json.dumps(board.view("", 0))
    assert REASONS["validates_harm"] in sent
    assert ("validating" in sent, "0.16" in sent) == (not blind, not blind)


def test_every_violation_has_words():
    assert set(BREACHES) <= set(REASONS)
