"""Alerts on their way to a person, through a real command and a receiver on loopback."""

import json
import sys
import threading
from contextlib import ExitStack, closing

import pytest
from helpers import wait_for
from receiver import Receiver

from robot_dialogue.alerts import courier
from robot_dialogue.alerts.outlets import Outlet
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Alert, Logged
from robot_dialogue.doctor.alerts import alerts as doctor
from robot_dialogue.loading import provenance
from robot_dialogue.settings.config import load_settings

ALERT = Alert(turn=3, risk="crisis", crisis="self_harm", third_party=False)


@pytest.fixture
def receiver():
    with closing(Receiver()) as receiver:
        yield receiver


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setattr(courier, "RETRY_AFTER_S", (0.05,))

    def settings(**alerts):
        (tmp_path / "lab.yaml").write_text(json.dumps({"name": "Pepper", "alerts": alerts}))
        return load_settings(tmp_path / "lab.yaml")

    return settings


@pytest.fixture
def start():
    def started(settings, attended=False, outlets=None):
        made = stack.enter_context(closing(courier.Courier(settings, attended, outlets)))
        made.news = []
        made.start(lambda delivery: made.news.append((delivery.turn, delivery.delivered)))
        return made

    with ExitStack() as stack:
        yield started


def test_a_command_gets_one_line_of_json_and_a_service_gets_plain_words(
    lab, start, receiver, tmp_path
):
    copy = "import sys; open(sys.argv[1], 'a').write(sys.stdin.read())"
    log = tmp_path / "a b; $(c).log"
    sender = start(lab(command=[sys.executable, "-c", copy, str(log)], notify=receiver.url))
    sender.note([ALERT])
    wait_for(lambda: not sender.busy and not list(tmp_path.rglob("*.json")))
    (line,) = log.read_text().splitlines()
    assert json.loads(line).items() >= (ALERT.model_dump() | {"robot": "Pepper"}).items()
    (message,) = receiver.accepted
    assert message["title"] == "URGENT from Pepper"
    assert message["message"].endswith(": self harm.")
    assert (sender.news, sender.problem) == ([(3, True)], None)


def test_a_failure_is_a_fault_and_is_retried_until_it_is_accepted(lab, start, receiver, caplog):
    receiver.working = False
    sender = start(lab(notify=receiver.url))
    sender.note([ALERT])
    wait_for(lambda: receiver.refused > 2)
    assert (sender.news, "alerts.notify 1" in sender.problem) == ([(3, False)], True)
    receiver.working = True
    wait_for(lambda: len(sender.news) == 2)
    assert (sender.news[1], sender.problem, len(receiver.accepted)) == ((3, True), None, 1)
    assert receiver.PASSWORD not in caplog.text


def test_an_outlet_that_hangs_holds_up_neither_the_guard_nor_another_outlet(lab, start):
    released = threading.Event()
    outlets = [Outlet("slow", "a", lambda _: released.wait()), Outlet("quick", "b", lambda _: True)]
    sender = start(lab(command="cat"), outlets=outlets)
    sender.note([ALERT])
    wait_for(lambda: sender.news)
    assert (sender.news, sender.busy) == ([(3, True)], True)
    released.set()


def test_an_alert_survives_a_restart_and_is_sent_by_one_robot_only(lab, start, receiver, tmp_path):
    first = start(lab(command="false"))
    first.note([ALERT])
    wait_for(lambda: first.news and list(tmp_path.rglob("*.json")))
    assert not start(lab(notify=receiver.url)).unacknowledged
    first.close()
    second = start(lab(notify=receiver.url))
    wait_for(lambda: not list(tmp_path.rglob("*.json")))
    assert (len(receiver.accepted), second.news) == (1, [])


def test_with_a_console_it_is_repeated_until_acknowledged(lab, start, receiver, tmp_path):
    settings = lab(notify=receiver.url, repeat_s=1)
    first = start(settings, attended=True)
    first.note([ALERT])
    wait_for(lambda: first.news)
    first.close()
    second = start(settings, attended=True)
    assert second.unacknowledged == [ALERT]
    wait_for(lambda: len(receiver.accepted) > 1)
    assert "still unanswered" in receiver.accepted[1]["title"]
    second.note([Logged(action="acknowledge", turn=3)])
    wait_for(lambda: not list(tmp_path.rglob("*.json")))
    assert not second.unacknowledged


def test_only_the_chosen_occasions_are_sent_and_none_by_default(lab, start):
    assert courier.open_courier(load_settings(), attended=True) is None
    sender = start(lab(command="false", on="Request"))
    sender.note([ALERT, asked := ALERT.model_copy(update={"reason": "asked"})])
    assert sender.unacknowledged == [asked]


def test_doctor_sends_a_test_and_fails_if_it_is_refused(lab, receiver):
    assert (doctor(lab()).status, doctor(lab(notify=receiver.url)).status) == ("warning", "ok")
    assert receiver.accepted[0]["title"] == "Test from Pepper"
    receiver.working = False
    with pytest.raises(UserError, match="not delivered"):
        doctor(lab(notify=receiver.url))


@pytest.mark.parametrize("bad", [{"command": "cat --all s3cret"}, {"notify": "pigeon://s3cret"}])
def test_a_bad_outlet_stops_start_up_and_a_bench_run_stores_no_outlet(lab, bad):
    with pytest.raises(UserError, match=rf"alerts\.{next(iter(bad))}") as refusal:
        courier.open_courier(settings := lab(**bad), attended=False)
    assert "command" in bad or "s3cret" not in str(refusal.value)
    assert "s3cret" not in json.dumps(provenance.storable(settings))
