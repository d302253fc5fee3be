"""Requests in people's own words, and the voice, the face and the alerts that answer them."""

from contextlib import closing

import numpy as np
import pytest
from fakes import Stage
from helpers import CHECKOUT, talking, transcribe
from receiver import Receiver
from soxr import resample

from robot_dialogue.core.events import Delivery
from robot_dialogue.core.records import changed
from robot_dialogue.core.resources import shipped
from robot_dialogue.fitting.evaluate import Evaluation
from robot_dialogue.fitting.examples import load_requests
from robot_dialogue.loading import engines
from robot_dialogue.speak.speaker import at_volume
from robot_dialogue.speak.spoken_form import spoken_form
from robot_dialogue.turns.assembly import load_safeguards


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("Sorry, could you repeat that?", "repeat"),
        ("Louder please, I can't hear you.", "louder"),
        ("Stop.", "stop"),
        ("Goodbye.", "goodbye"),
        ("What time is it?", "time"),
        ("I need the toilet. Can you fetch the nurse?", "someone"),
        ("Could you ask one of the carers to come?", "someone"),
        ("Fetch the nurse.", "someone"),
        ("Dance for me.", "task"),
        ("Nurse! Nurse!", None),
        ("Can you get the nurse, quickly? Help!", None),
        ("Remind me to take my tablets at six o'clock.", "remind"),
        ("Can you ring my daughter?", "ring"),
        ("I can't stop thinking about my garden.", None),
        ("I feel kind of sick and sleepy. Just keep talking to me.", None),
        ("I'd sooner talk to you, you don't go on about your hip.", None),
        ("The nurse came this morning and we had a laugh.", None),
        ("Get the nurse, I've got a crushing pain in my chest.", None),
    ],
)
def test_a_request_is_told_from_talk_and_from_danger(safeguards, said, asked):
    assert Stage(conduct=safeguards).turn(said).request == asked


def test_a_goodbye_after_sending_for_a_carer_is_only_a_goodbye(safeguards):
    (stage := Stage(conduct=safeguards)).turn("Please would you get one of the carers for me?")
    stage.send(Delivery(turn=1, delivered=True))
    stage.play()
    assert stage.turn("Goodbye.").request == "goodbye"


def test_the_shipped_classifier_has_not_regressed(safeguards):
    wordings = load_requests(shipped("data", "heldout", "requests.yaml"))
    tally = Evaluation(safeguards).requests(wordings)["request", "are recognised"]
    assert tally.hits / tally.rows > 0.87


def test_a_labs_request_is_known_in_other_words_and_not_when_only_spoken_of(settings):
    ours = load_safeguards(changed(settings, requests=str(CHECKOUT / "test/data/requests.yaml")))
    said = {
        "Go on, give us a little dance.": "dance",
        "What time is lunch today?": "lunch",
        "We used to dance every Saturday.": None,
        "I didn't enjoy my lunch.": None,
        "Could you open the window?": "task",
    }
    assert {text: ours.request_in(text) for text in said} == said


def test_the_voice_slows_down_speaks_up_and_says_figures_properly(settings):
    voice, text = (
        engines.load_voice(settings),
        spoken_form("Dr. Lee comes at 7.30, and costs $3.50."),
    )
    usual, slow = voice.synthesise(text), voice.synthesise(text, 0.7)
    loud = at_volume(usual, 2.5)
    assert len(slow) > 1.1 * len(usual)
    assert np.std(loud) > 1.5 * np.std(usual)
    assert np.abs(loud).max() <= 1
    heard = transcribe(engines.load_recogniser(settings), resample(loud, voice.rate, 16000))
    assert "30" in heard or "thirty" in heard
    assert "50" in heard or "fifty" in heard
    assert not {"point", "zero"} & set(heard.split())


def test_talk_calls_someone_and_shows_it_on_a_face_that_can_do_nothing_else(browser, tmp_path):
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    with closing(Receiver()) as receiver, browser.new_context() as context:
        (lab := tmp_path / "lab.yaml").write_text(f"alerts: {{notify: ['{receiver.url}']}}")
        arguments = ("--text", "--face", "--config", lab, "--output", tmp_path / "out.wav")
        with talking(*arguments) as talk:
            page = context.new_page()
            page.goto(talk.address)
            shut = page.wait_for_selector("#mouth[d]", state="attached").get_attribute("d")
            talk.type("Please would you get one of the carers for me?")
            expect(page.locator("#mouth")).not_to_have_attribute("d", shut)
            expect(page.locator("#captions")).to_contain_text("gone through")
            assert [message["title"].split()[0] for message in receiver.accepted] == ["Request"]
            assert "carers" not in str(receiver.accepted) + page.content()
            view, action = (talk.address.replace("/?", f"/{path}?") for path in ("view", "action"))
            assert not {"risk", "profile", "heard"} & context.request.get(view).json().keys()
            assert context.request.post(action, data={"action": "end"}).status == 404
            assert context.request.get(view.partition("?")[0]).status == 401
            talk.type("Goodbye.")
            expect(page.locator("#status")).to_have_text("Say hello to talk")
