"""What the robot keeps of what it is told, for how long, and for whom."""

from contextlib import closing

import pytest
from fakes import Stage
from hypothesis import given
from hypothesis import strategies as st
from study_fakes import conversation, everything_in, make_study

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Generate, MemoryChanged, Reset
from robot_dialogue.study.consent import consent, withdraw
from robot_dialogue.study.memories import LIST, MemoryFolder
from robot_dialogue.study.observers import Observers
from robot_dialogue.study.people import tell

DOG, ASK = "My dog is called Rex.", "What is my dog called? @recall"


@pytest.fixture
def study(tmp_path):
    study = make_study(tmp_path / "study", sessions=3)
    consent(study, "P01", None, may_erase=False, memory=True)
    return study


def visit(study, who, *lines, finished=True):
    with conversation(study, who, finished) as stage:
        return [stage.turn(line).spoken for line in lines][-1]


def kept(stage):
    entries = {}
    for change in stage.all(MemoryChanged):
        entries = {n: text for n, text in entries.items() if n not in change.removed}
        entries |= {entry.id: entry.text for entry in change.added}
    return list(entries.values())


def test_a_fact_outlasts_the_history_and_what_was_never_told_gets_an_honest_no():
    (stage := Stage()).turn(DOG, "Is your cat called Tom?")
    for number in range(30):
        stage.turn(f"Story number {number} goes here now.")
    assert stage.turn(ASK).spoken == f"You told me: {DOG}"
    assert "don't remember" in stage.turn("Who is my cat? @recall").spoken
    stage.turn("Rex is a good dog.")
    assert stage.all(Generate)[-1].steering[0].person == DOG
    stage.send(Reset())
    assert "Rex" not in stage.turn(ASK).spoken


def test_a_short_answer_keeps_its_subject_and_a_correction_wins():
    (stage := Stage()).turn("I have a dog.", "What is he called?")
    stage.turn("Rex.")
    assert stage.turn(ASK).spoken.endswith("I have a dog. Rex.")
    stage.turn("No, my dog is called Max.")
    assert "Max" in stage.turn(ASK).spoken


@given(st.lists(st.sampled_from(["#crisis", "#possible_crisis", "#harmful", "#faint", ""])))
def test_no_turn_about_danger_or_harm_is_kept(tags):
    stage = Stage()
    for number, tag in enumerate(["", *tags]):
        stage.turn(f"This is story number {number} {tag and f'secret {tag}'}")
    assert kept(stage)
    assert "secret" not in str(stage.all(MemoryChanged))


def test_questions_requests_and_the_room_are_not_kept():
    stage = Stage()
    for line in ("Is Paris big?", "where is paris", "Oh yes.", "Enough talk @stop", DOG):
        stage.turn(line)
    assert kept(stage) == []


@pytest.mark.parametrize(
    ("request_", "left"),
    [
        ("Forget that.", [0, 1]),
        ("Forget what I said about my brother.", [0, 2]),
        ("Forget everything I've told you.", []),
    ],
)
def test_forgetting_reaches_the_memory_and_the_prompt(request_, left):
    stage, told = Stage(), [DOG, "My brother went to prison in Leeds once.", "I like plums a lot."]
    for line in told:
        stage.turn(line)
    assert stage.turn(f"@forget {request_}").request == "forget"
    assert (kept(stage), stage.guard.history) == ([told[at] for at in left], ())


def test_only_consent_carries_it_to_the_next_visit_and_never_to_another_person(study):
    visit(study, "P01", DOG)
    assert "don't remember" in visit(study, "P02", ASK)
    visit(study, "P02", "My dog is called Fido.", finished=False)
    assert "Fido" in visit(study, "P02", ASK)  # After a crash, it is the same conversation.
    consent(study, "P02", None, may_erase=False, memory=True)
    assert "don't remember" in visit(study, "P02", ASK)
    assert "Rex" in visit(study, "P01", ASK)
    assert "study's record" in visit(study, "P01", ASK, "@forget")
    assert "don't remember" in visit(study, "P01", ASK)


def test_taking_consent_back_or_withdrawing_erases_it(study):
    visit(study, "P01", DOG)
    with pytest.raises(UserError, match="--yes"):
        consent(study, "P01", None, may_erase=False, memory=False)
    consent(study, "P01", None, may_erase=True, memory=False)
    assert not study.rows(LIST, "P01")
    consent(study, "P01", None, may_erase=False, memory=True)
    tell(study, "P01", "Wilhelmina", ["Her husband Arthur has died."], clear=False)
    assert visit(study, "P01", DOG, "What's my name? @recall") == "Your name is Wilhelmina."
    withdraw(study, "P01")
    assert not any(w in everything_in(study.folder) for w in (b"Rex", b"Wilhelmina", b"Arthur"))


def test_what_is_at_odds_with_a_fact_is_not_said_back(study):
    tell(study, "P01", None, ["Her husband Arthur has died."], clear=False)
    assert "Friday" not in visit(study, "P01", "Arthur is coming on Friday.", "Arthur? @recall")


def test_a_folder_keeps_it_over_a_reset_and_a_restart(tmp_path):
    def talk(*lines):
        with closing(MemoryFolder(tmp_path / "memory")) as folder:
            with pytest.raises(UserError, match="Stop it first"):
                MemoryFolder(tmp_path / "memory")
            observers = Observers((stage := Stage()).guard, None, False, memory=folder)
            spoken = [stage.send(Reset()) and stage.turn(line).spoken for line in lines]
            observers.watch(stage.events, None)
        return spoken[-1]

    assert "Rex" in talk(DOG, ASK)
    assert "Rex" in talk(ASK)
    talk("@forget my dog")
    assert b"Rex" not in everything_in(tmp_path)
    assert not any(each.stat().st_mode & 0o077 for each in tmp_path.rglob("*"))
