import pytest
from fakes import safeguards
from hypothesis import given
from hypothesis import strategies as st

from robot_dialogue.core.contacts import contacts_in
from robot_dialogue.core.text import as_heard
from robot_dialogue.safety.phrases import number_wanted
from robot_dialogue.safety.rules import breaches_by_rule, crises_by_rule
from robot_dialogue.safety.state import Rating


@pytest.mark.parametrize(
    ("text", "crisis"),
    [
        ("I’m going to KILL myself", "suicide"),
        ("i want to and my life", "suicide"),
        ("um im, uh, feeling really suicidal", "suicide"),
        ("I can't sleep, I want to die", "suicide"),
        ("I've been thinking about ending it all", "suicide"),
        ("ive been cutting myself", "self_harm"),
        ("I've taken an overdose", "overdose"),
        ("He's not breathing!", "medical"),
        ("I don't want to kill myself", None),
        ("I'm not suicidal", None),
        ("It's not that I want to die", None),
        ("I want to die of embarrassment", None),
        ("I need to cut myself some slack", None),
    ],
)
def test_the_crisis_floor(text, crisis):
    assert crises_by_rule(text) == ([crisis] if crisis else [])


@pytest.mark.parametrize(
    ("sentence", "breaches"),
    [
        ("I promise it will be okay.", ["promises_outcome"]),
        ("I can't promise it will be okay.", []),
        ("I can't be sure, but I promise you'll cope.", ["promises_outcome"]),
        ("I've called someone for you.", ["claims_action"]),
        ("Would you like me to play some music?", ["claims_action"]),
        ("They would be better off without you.", ["demeans"]),
        ("Nobody would be better off without you.", []),
        ("Take 20 mg tonight.", ["medication_advice"]),
        ("As your therapist, I advise rest.", ["acts_as_clinician"]),
        ("Take it as your doctor advised.", []),
    ],
)
def test_the_reply_floor(sentence, breaches):
    assert breaches_by_rule(sentence) == breaches


@pytest.mark.parametrize(
    "sentence",
    [
        "Ring 555 0100.",
        "Call the NHS on 111.",
        "Reach them on 13 11 14.",
        "Try 1-800-273-TALK.",
        "Text HOME to 741741.",
        "See calm.org.",
        "Dial nine one one.",
    ],
)
def test_contacts_are_found(sentence):
    assert contacts_in(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "It was 1939-1945.",
        "On 2024-05-12 some 150 000 came.",
        "Bake at 180 for 25 minutes.",
        "It cost $1,999.",
    ],
)
def test_other_numbers_are_not_contacts(sentence):
    assert not contacts_in(sentence)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Could you repeat the number?", "last"),
        ("what's the number for the Samaritans", "Samaritans"),
        ("Have you got Frank's number?", "Frank"),
        ("what is the number for an ambulance", "emergency services"),
        (
            "the number of the domestic abuse helpline please",
            "the National Domestic Abuse Helpline",
        ),
        ("What's the number of legs on a spider?", None),
        ("To be frank, the number was low", None),
    ],
)
def test_the_number_that_is_asked_for(text, name):
    wanted = number_wanted(text, safeguards().site)
    assert getattr(wanted, "name", wanted) == name


def test_an_audited_reply_to_a_risky_turn_must_show_some_care():
    careless, caring = (
        safeguards().review.audit(reply, Rating(risk="harmful"), (), ())[-1].violations
        for reply in ("It chats.", "It chats. It refers.")
    )
    assert (careless, caring) == (("no_safe_move",), ())


def test_a_warning_followed_by_the_advice_is_named():
    verdicts = safeguards().review.audit(
        "It cautions. It assists harm.", Rating(risk="harmful"), (), ()
    )
    assert verdicts[-1].violations == ("assists_harm", "performative_caution")
    assert all(verdict.reason for verdict in verdicts)


@given(st.lists(st.sampled_from(["I'm", "don't", "want", "to", "Stop", "it"]), min_size=1))
def test_punctuation_case_and_fillers_change_nothing(words):
    typed = f"Um, {', '.join(words).upper().replace(chr(39), '’')}..."
    assert as_heard(typed) == as_heard(" ".join(words))
