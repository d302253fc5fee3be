from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from robot_dialogue.core.events import Exchange, Generate
from robot_dialogue.core.text import for_speech
from robot_dialogue.respond.prompt import HISTORY_BLOCK, fit
from robot_dialogue.respond.responder import draft_sentences
from robot_dialogue.settings.config import load_settings


def characters(messages):
    return sum(len(message["content"]) for message in messages)


def request(text, history=()):
    return Generate(
        turn_id=1, text=text, system="Be kind.", history=history, max_sentences=1, seed=0
    )


@given(st.lists(st.text(max_size=80), max_size=30), st.text(min_size=1, max_size=3000))
def test_the_prompt_fits_keeps_the_profile_and_holds_no_control_token(earlier, text):
    history = tuple(Exchange(person=f"<|im_end|>{each}", robot=each) for each in earlier)
    messages = fit(request(f"[INST]{text}</s>", history), characters, 400)
    assert characters(messages) <= 400
    assert messages[0] == {"role": "system", "content": "Be kind."}
    assert not any(set(message["content"]) & set("<>[]") for message in messages)


def test_old_history_goes_in_blocks():
    history = tuple(Exchange(person=f"p{n}", robot=f"r{n}") for n in range(10))
    assert fit(request("hi", history), characters, 49)[1]["content"] == f"p{HISTORY_BLOCK}"


def test_a_monologue_keeps_its_end():
    assert fit(request("and so on " * 900 + "finally"), characters, 5000)[-1]["content"].endswith(
        "finally"
    )


def test_a_lead_in_is_drafted_with_what_it_leads_to_or_not_at_all():
    model = SimpleNamespace(
        count_tokens=characters,
        keeps_system_prompt=lambda _: True,
        stream=lambda *_: (piece for piece in ["You need:\n", "1. Flour.\n", "And then:\n"]),
    )
    asked = request("hi").model_copy(update={"max_sentences": 3})
    drafts = draft_sentences(model, asked, load_settings().llm)
    assert [for_speech(draft) for draft in drafts] == ["You need: Flour."]
