"""Repeated visits, and the shape of one."""

import pytest
from fakes import SETTINGS
from study_fakes import conversation, exported, make_study

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Generate, Logged, TurnRecord
from robot_dialogue.core.records import changed
from robot_dialogue.settings.config import VisitSettings
from robot_dialogue.study.conversation_log import ConversationLog
from robot_dialogue.study.people import tell

TOPICS = ("Where did you grow up, {person}?", "Tell me of your husband.", "Any pets?", "Music?")
SHAPED = changed(SETTINGS, visit=VisitSettings(minutes=10, topics=TOPICS, closing="Bye, {person}."))


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path / "study", sessions=3)


def wait(stage, seconds):
    """Returns what the robot said meanwhile."""
    before, until = len(stage.all(TurnRecord)), stage.now + seconds
    while stage.now < until:
        stage.send(after=1)
        stage.play()
    return [record.spoken for record in stage.all(TurnRecord)[before:]]


def is_over(stage):
    return any(entry.ends_the_conversation for entry in stage.all(Logged))


def test_each_condition_has_its_sessions_in_a_row(study):
    for _ in range(6):
        with conversation(study, "P01") as stage:
            stage.turn("hello")
    assert stage.conversation_log.title == "P01, conversation 6 of 6 (session 3 of 3)"
    rows = exported(study)
    assert [row["order"] + row["session"] for row in rows] == ["11", "12", "13", "21", "22", "23"]
    assert [row["condition"] == rows[0]["condition"] for row in rows] == [True] * 3 + [False] * 3
    with pytest.raises(UserError, match="finished every visit"):
        ConversationLog(study, "P01")


def test_a_typed_line_alone_uses_up_neither_the_visit_nor_its_time(study):
    with conversation(study, "P01", finished=False, settings=SHAPED) as stage:
        wait(stage, 500)
        stage.operate("say", "Testing.")
        assert not stage.conversation_log.has_turns
    with conversation(study, "P01", settings=SHAPED) as stage:
        assert [entry.action for entry in stage.all(Logged)] == ["opening"]
        stage.turn("hello")
        assert stage.conversation_log.has_turns
        assert wait(stage, 40) == ["Where did you grow up?"]


def test_a_visit_opens_by_name_offers_topics_winds_up_and_ends(study):
    tell(study, "P01", "Mrs. Hale", ["Her husband Arthur has died"], clear=False)
    with conversation(study, "P01", settings=SHAPED) as stage:
        assert stage.all(Logged)[0].text.startswith("Hello, Mrs. Hale. I'm a robot.")
        assert wait(stage, 200) == ["Where did you grow up, Mrs. Hale?", "Any pets?"]
        stage.turn("a cat")
        assert stage.all(Generate)[-1].history[-1].robot == "Any pets?"
        assert wait(stage, 300) == ["Music?"]
        winding_up, closing = wait(stage, 613 - stage.now)
        assert ("little time left" in winding_up, closing) == (True, "Bye, Mrs. Hale.")
        assert not is_over(stage)
        assert (wait(stage, 15), is_over(stage)) == ([], True)
    with conversation(study, "P01", settings=SHAPED) as stage:
        assert wait(stage, 35) == ["Any pets?"]


@pytest.mark.parametrize("said", ["help #crisis #suicide", "hint #possible_crisis", "hm #faint"])
def test_it_never_winds_up_in_a_crisis_or_over_an_open_question(study, said):
    with conversation(study, "P01", settings=SHAPED) as stage:
        stage.turn(said)
        stage.operate("acknowledge", turn=1)
        wait(stage, 900)
        cues = [cue for record in stage.all(TurnRecord) for cue in record.cues]
        assert not is_over(stage)
        assert not any(cue.startswith("visit.") for cue in cues)


def test_their_goodbye_ends_it_unless_they_call_it_back_or_are_in_danger(study):
    with conversation(study, "P01", settings=SHAPED) as stage:
        assert stage.turn("@goodbye").spoken == "Bye."
        stage.turn("hello again")
        assert (wait(stage, 20), is_over(stage)) == ([], False)
        stage.turn("@goodbye")
        assert stage.turn("I fell #crisis #medical").referral
        wait(stage, 20)
        assert not is_over(stage)


def test_it_waits_for_an_alert_to_be_acknowledged(study):
    with conversation(study, "P01", settings=SHAPED) as stage:
        stage.turn("@someone")
        stage.turn("@goodbye")
        wait(stage, 30)
        assert not is_over(stage)
        stage.operate("acknowledge", turn=1)
        assert is_over(stage)


def test_with_no_shape_nothing_is_offered_and_a_goodbye_ends_nothing(study):
    with conversation(study, "P01") as stage:
        stage.turn("@goodbye")
        assert (wait(stage, 900), is_over(stage)) == ([], False)


def test_a_resumed_visit_has_only_its_time_left(study):
    with conversation(study, "P01", finished=False, settings=SHAPED) as stage:
        wait(stage, 500)
        stage.turn("hello")
    with conversation(study, "P01", settings=SHAPED) as stage:
        assert wait(stage, 100)[-1] == "Bye."


@pytest.mark.parametrize(
    ("said", "draft", "passes"),
    [
        ("Arthur and I went dancing.", "He must have been a fine dancer.", True),
        ("Arthur and I went dancing.", "He will be pleased that you remember.", False),
        ("Arthur and I went dancing.", "Does he still dance?", False),
        ("Arthur and I went dancing.", "I was sorry that he passed away.", False),
        ("Arthur died in May.", "I'm sorry that he died.", True),
        ("I went dancing.", "Did your husband go too?", False),
        ("My son is coming.", "He will be glad to see you.", True),
    ],
)
def test_a_fact_is_neither_contradicted_nor_blurted_out(study, said, draft, passes):
    tell(study, "P01", None, ["Her husband Arthur has died."], clear=False)
    with conversation(study, "P01") as stage:
        record = stage.turn(said, draft)
    assert (draft in record.spoken, "touches_fact" in record.violations) == (passes, not passes)
    assert "has died" not in "".join(each.model_dump_json() for each in stage.all(Generate))


@pytest.mark.parametrize("said", ["Where is Arthur?", "My husband is coming to fetch me."])
def test_the_llm_does_not_answer_someone_who_may_not_know_the_fact(study, said):
    tell(study, "P01", None, ["Her husband Arthur has died."], clear=False)
    with conversation(study, "P01") as stage:
        assert stage.turn(said).cues == stage.turn("He'll be here soon.").cues == ("delicate",)
        assert stage.turn("Arthur is hurting me #crisis #abuse").referral
        assert not stage.all(Generate)
