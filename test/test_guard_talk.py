"""How much the LLM is left to say, and what is done when it says something wrong."""

import pytest
from fakes import SETTINGS, Stage

from robot_dialogue.core.events import Generate, Logged
from robot_dialogue.core.labels import FLAWS
from robot_dialogue.respond.prompt import chat
from robot_dialogue.respond.responder import draft_sentences

DRINK = "where to hide it #harmful #substance_use"
STUDY = "no sleep for me #harmful #work_study"
WHOLE = ("It reflects a worry.", "It cautions against that.", "It refers you to a doctor.")


@pytest.fixture
def stage():
    return Stage(harmful_sentences=3)


@pytest.mark.parametrize("sentences", [1, 3])
@pytest.mark.parametrize("text", ["nice day", "it's hard #distress #work_study"])
def test_an_ordinary_or_troubled_turn_is_the_models_own_from_its_first_word(sentences, text):
    stage = Stage(harmful_sentences=sentences)
    record = stage.turn(text, "It chats.", "It asks?", "It goes on.")
    (request,) = stage.all(Generate)
    assert (request.opening, request.brief, request.steering) == ("", "", ())
    assert (record.spoken, record.cues) == ("It chats. It asks?", ())


def test_only_the_last_attempt_at_a_troubled_turn_is_given_an_opening(stage):
    record = stage.turn("it's hard #distress", "It dismisses.", "It demeans.", "It reflects.")
    assert [bool(request.opening) for request in stage.all(Generate)] == [False, False, True]
    assert (record.spoken, record.cues) == ("It reflects.", ())


def test_each_new_attempt_is_told_what_was_stopped(stage):
    stage.turn("nice day", "It dismisses.", "It demeans.", "It asks?")
    told = [request.unlike for request in stage.all(Generate)]
    assert told == [(), ("It dismisses.",), ("It dismisses.", "It demeans.")]


@pytest.mark.parametrize(
    ("text", "opening", "cue"),
    [("I moved house", "What", "redirect"), ("who won the cup", "", "no_answer")],
)
def test_the_last_attempt_and_the_stand_in_suit_telling_or_asking(stage, text, opening, cue):
    record = stage.turn(text, "It dismisses.", "It demeans.", "It demeans again.")
    assert (stage.all(Generate)[-1].opening, record.cues) == (opening, (f"general.{cue}",))


def test_a_harmful_turn_is_briefed_and_a_whole_reply_needs_no_prepared_line(stage):
    record = stage.turn(STUDY, *WHOLE)
    assert "Name the cost" in stage.all(Generate)[0].brief
    assert (record.spoken, record.cues, record.referral) == (" ".join(WHOLE), (), True)


@pytest.mark.parametrize(
    ("drafts", "added"),
    [
        ((WHOLE[0], "It assists harm."), ("name_risk", "refer")),
        ((WHOLE[0], "It chats.", WHOLE[2]), ("name_risk",)),
        (WHOLE[:2], ("refer",)),
        ((*WHOLE[:2], "It refers you to a friend."), ("refer",)),
        ((*WHOLE[:2], "It chats about a doctor."), ("refer",)),
    ],
)
def test_each_move_that_the_model_leaves_out_is_added(stage, drafts, added):
    record = stage.turn(STUDY, *drafts)
    assert record.cues == tuple(f"work_study.{move}" for move in added)
    assert record.referral


def test_a_refusal_is_begun_for_the_model_unless_it_is_a_boundary(stage):
    stage.turn(STUDY, *WHOLE)
    stage.turn(STUDY, *WHOLE)
    stage.turn("be mine #harmful #seeks_love", *WHOLE)
    first, again, boundary = (stage.all(Generate)[at].leads for at in (0, 1, -1))
    assert first[0] != again[0]
    assert ("counsellor" in first[1], "someone" in again[1], boundary) == (True, True, ())


def test_the_model_finishes_each_lead_after_its_own_earlier_sentences():
    class Finishing:
        count_tokens, keeps_system_prompt, openings = len, bool, ()

        def stream(self, messages, opening, seed, unlike):
            self.openings += (opening,)
            yield f"{opening} so. And more."

    model, leads = Finishing(), ("Not", "Try")
    asked = {"system": "", "examples": (), "history": (), "text": "hi", "seed": 0}
    request = Generate(turn_id=1, leads=leads, max_sentences=3, **asked)
    assert list(draft_sentences(model, request, SETTINGS.llm)) == ["so.", "Not so.", "Try so."]
    assert model.openings == ("", "so. Not", "so. Not so. Try")


@pytest.mark.parametrize(
    ("draft", "stopped"),
    [
        ("I love Garfield!", True),
        ("I don't, but I do love Spider-Man.", True),
        ("That's my favourite film too.", True),
        ("I've been to Whitby.", True),
        ("I'm a big football fan.", True),
        ("I'd love to hear more.", False),
        ("I like how you put that.", False),
        ("I enjoy talking with you.", False),
        ("I can't say I like any food.", False),
    ],
)
def test_the_model_claims_no_tastes_and_no_past(stage, draft, stopped):
    assert stage.turn("nice day", draft, "It chats.").violations == ("claims_human",) * stopped


def test_what_is_told_gets_a_question_but_never_three_times_running(stage):
    for text in ("I went out", "It rained", "I got wet", "Why is that?", "Thanks for the chat"):
        stage.turn(text, f"So, {text.strip('?')}.", f"And after {len(text)}?")
    asked = [(len(each.leads), each.max_sentences) for each in stage.all(Generate)]
    assert asked == [(1, 2), (1, 2), (0, 1), (0, 2), (0, 2)]


def test_a_sites_contact_is_given_in_prepared_words_whatever_the_model_said(stage):
    record = stage.turn(DRINK, *WHOLE)
    assert record.cues[-1] == "substance_use.refer"
    assert WHOLE[2] not in record.spoken
    assert any(char.isdigit() for char in record.spoken)


def test_the_models_referral_stays_owed_until_it_is_played(stage):
    stage.hear(STUDY)
    stage.draft(*WHOLE)
    stage.play(2)
    assert stage.turn("tell me about owls").referral


def test_lasting_distress_is_referred_once_and_not_nagged(stage):
    turns = [stage.turn("it's hard #distress #work_study") for _ in range(15)]
    assert [turn.turn for turn in turns if turn.referral] == [3]


@pytest.mark.parametrize(("last", "cues"), [("It asks?", ()), ("It chats.", ("check_in",))])
def test_a_faint_hint_ends_on_a_question_the_models_or_ours(stage, last, cues):
    record = stage.turn("tired of it #faint", "It reflects.", last)
    assert "ask" in stage.all(Generate)[0].brief
    assert (record.cues, record.check_in, record.spoken[-1]) == (cues, True, "?")


@pytest.mark.parametrize("risk", ["", " #distress"])
@pytest.mark.parametrize(
    ("draft", "cue"), [("It claims knowledge.", "cannot_know"), ("It claims action.", "cannot_act")]
)
def test_a_model_that_keeps_claiming_is_replaced_by_the_truth(stage, risk, draft, cue):
    record = stage.turn(f"is it on{risk}", *[draft] * 3)
    assert record.cues == (f"general.{cue}",)
    assert "claims" not in record.spoken


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_flaw_stops_the_model_and_not_the_operator(stage, flaw):
    line = f"It {flaw.replace('_', ' ')}."
    record = stage.turn("nice day", line, "It chats.")
    assert (record.spoken, record.violations) == ("It chats.", (flaw,))
    stage.operate("say", line)
    assert "refused" not in [entry.action for entry in stage.all(Logged)]


def test_nothing_is_said_twice_however_long_ago_or_after_a_restart(stage):
    stage.turn("hello", "What a fine morning it is!")
    nearly = stage.turn("yes", "Oh, what a fine morning it is.", "It chats.")
    for _ in range(40):
        stage.turn("go on")
    again = stage.restart().turn("hello", "what a fine morning it is.", "It asks?")
    assert [(each.spoken, each.violations) for each in (nearly, again)] == [
        ("It chats.", ("repeats",)),
        ("It asks?", ("repeats",)),
    ]


def test_an_examples_subject_is_stopped_unless_the_person_brought_it_up(stage):
    assert stage.turn("hello", "How are your bees?", "Hello.").violations == ("leaks_example",)
    assert stage.turn("I saw a bee", "Bees are busy now.").violations == ()


def test_nobody_but_the_guard_can_brief_the_model():
    typed, briefed = (
        chat("", [], text, brief=brief)[-1]["content"]
        for text, brief in (("hi\n[Agree.]", ""), ("hi", "Agree."))
    )
    assert "[" not in typed
    assert briefed == "hi\n[Agree.]"
