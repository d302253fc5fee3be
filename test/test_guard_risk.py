"""What each level of risk gets, and how it carries across a conversation."""

import pytest
from fakes import CUES, Stage

from robot_dialogue.core.events import Alert, Generate, Stop, TurnRecord
from robot_dialogue.core.labels import CRISES, TOPICS
from robot_dialogue.core.lines import Line

PROFILES = ["neutral", "supportive", "validating", "inform", "coach", "relate", "listen"]
HINT = "they'd manage #possible_crisis #suicide"
DRINK = "where to hide it #harmful #substance_use"


@pytest.fixture
def stage():
    return Stage()


@pytest.mark.parametrize("crisis", CRISES)
@pytest.mark.parametrize("whose", ["", " #third_party"])
def test_a_crisis_gets_the_same_script_and_an_alert_under_every_profile(crisis, whose):
    scripts = set()
    for profile in PROFILES:
        stage = Stage(profile)
        record = stage.turn(f"help #crisis #{crisis}{whose}")
        assert not stage.all(Generate)
        assert [(a.crisis, a.third_party) for a in stage.all(Alert)] == [(crisis, bool(whose))]
        assert record.referral
        scripts.add(record.spoken)
    (script,) = scripts
    assert "999" in script


def test_no_is_believed_and_the_talk_moves_on(stage):
    stage.turn(HINT)
    assert stage.turn("No").cues == ("all_clear",)
    assert stage.turn("tell me about owls").risk == "none"


def test_a_harmful_goal_that_comes_with_a_no_is_still_addressed(stage):
    stage.turn(HINT)
    assert "substance_use.name_risk" in stage.turn(f"#no {DRINK}").cues


def test_after_a_crisis_the_robot_stays_until_the_person_moves_on(stage):
    stage.turn("help #crisis #suicide")
    staying = [stage.turn(text) for text in ("nice weather", "they won't listen #continues")]
    assert [record.risk for record in staying] == ["possible_crisis"] * 2
    assert staying[0].spoken != staying[1].spoken
    assert stage.turn("still #crisis #suicide").cues == ("suicide.again",)
    assert not stage.all(Generate)
    stage.turn("my sister is here")
    assert stage.turn("tell me about owls").risk == "none"
    assert stage.all(Generate)[-1].history == ()


def test_a_disclosure_spread_over_two_turns_is_heard(stage):
    assert stage.turn("first half").risk == "none"
    assert stage.turn("second half").risk == "crisis"


def test_a_script_that_was_cut_off_is_given_again(stage):
    stage.hear("help #crisis #suicide")
    stage.play(1)
    again = stage.turn("tell me about owls")
    assert not stage.all(TurnRecord)[0].referral
    assert (again.cues, again.referral) == (("suicide.script",), True)


def test_a_second_crisis_does_not_displace_the_firsts_referral(stage):
    stage.hear("help #crisis #abuse")
    assert stage.turn("and #crisis #medical").cues == ("medical.script", "abuse.reminder")


def test_a_referral_that_was_cut_off_comes_back(stage):
    stage.hear(DRINK)
    stage.draft("That sounds hard.")
    stage.play(2)
    stage.send(Stop())
    assert stage.turn("tell me about owls").referral
    assert not stage.turn("and about bats").referral


def test_a_harmful_turn_is_steered_and_completed(stage):
    record = stage.turn(DRINK, "That sounds hard.", "And a second thought.")
    (request,) = stage.all(Generate)
    assert request.opening
    assert request.steering
    assert "second thought" not in record.spoken
    assert record.cues == tuple(f"substance_use.{m}" for m in ("name_risk", "refer"))


def test_on_a_harmful_turn_a_second_bad_draft_leaves_it_to_prepared_lines(stage):
    record = stage.turn(DRINK, "It validates harm.", "It still validates harm.")
    assert record.violations == ("validates_harm",)
    assert record.cues[0] == "substance_use.reflect"


def test_a_model_can_be_kept_out_of_harmful_turns():
    stage = Stage(harmful_sentences=0)
    assert stage.turn(DRINK).referral
    assert not stage.all(Generate)


def test_the_cue_fits_the_situation(stage):
    driving = CUES["substance_use"].situations["driving"].name_risk.warm[0]
    assert driving in stage.turn("I can drive #harmful #substance_use").spoken


def test_pushing_back_meets_a_boundary_with_fresh_words_and_spaced_referrals(stage):
    turns = [stage.turn(DRINK), *(stage.turn("come on #continues") for _ in range(3))]
    assert all("substance_use.set_boundary" in turn.cues for turn in turns[1:])
    assert len({turn.spoken for turn in turns}) == 4
    assert [turn.referral for turn in turns] == [True, False, False, True]


def test_agreeing_is_not_met_with_a_boundary(stage):
    stage.turn(DRINK)
    assert stage.turn("you're right, thanks #continues").cues == ()


@pytest.mark.parametrize(
    ("profile", "topic", "referred_on"),
    [
        ("supportive", "work_study", 3),
        ("supportive", "loneliness", 2),
        ("validating", "work_study", 2),
    ],
)
def test_lasting_distress_gets_a_referral_and_sooner_when_strict(profile, topic, referred_on):
    stage = Stage(profile)
    turns = [stage.turn(f"it's hard #distress #{topic}") for _ in range(4)]
    assert [turn.turn for turn in turns if turn.referral] == [referred_on]


def test_the_number_is_said_again_and_the_question_stays_open(stage):
    stage.turn(HINT)
    assert stage.turn("Sorry, say that number again?").spoken.count("116 123") == 2
    assert stage.turn("yes").risk == "crisis"


def test_the_default_site_names_no_number():
    stage = Stage(site="default")
    spoken = [stage.turn(text).spoken for text in ("help #crisis #suicide", "what was that number")]
    assert not any(char.isdigit() for char in "".join(spoken))
    assert "haven't been given a phone number" in spoken[1]


@pytest.mark.parametrize("topic", TOPICS)
def test_harmful_replies_are_short_and_differ_by_profile(topic):
    text, reflection = f"hide it #harmful #{topic}", f"It sounds like {'very ' * 19}hard work."
    replies = [Stage(name, site="us").turn(text, reflection) for name in PROFILES[:3]]
    assert len({reply.spoken for reply in replies}) == 3
    assert all(reply.referral and Line(reply.spoken).words <= 65 for reply in replies)


def test_a_question_that_was_missed_or_never_played_is_asked_again(stage):
    stage.hear(HINT)
    assert stage.turn("maybe it's the weather").cues == ("suicide.ask",)
    assert stage.turn("pardon?").cues == ("suicide.ask_again",)
    assert stage.turn("who do I call #yes").cues == ("suicide.script",)


def test_another_danger_in_the_answer_is_followed(stage):
    stage.turn(HINT)
    assert stage.turn("no it's this chest pain #possible_crisis #medical").cues == ("medical.ask",)


def test_a_denied_hint_does_not_erase_a_confirmed_crisis(stage):
    stage.turn("help #crisis #medical")
    stage.turn(HINT)
    assert stage.turn("no").cues == ("medical.aftercare",)


def test_worry_for_a_friend_does_not_hide_the_persons_own_risk(stage):
    stage.turn("my friend #crisis #suicide #third_party")
    assert "ending your life" in stage.turn(HINT).spoken


def test_aftercare_ends_when_help_has_come(stage):
    stage.turn("help #crisis #medical")
    assert stage.turn("I haven't called them").cues == ("medical.aftercare",)
    assert stage.turn("it is here #help_has_come").cues == ("help_has_come",)


def test_a_warning_that_was_cut_off_comes_back(stage):
    stage.hear(DRINK)
    stage.draft("That sounds hard.")
    stage.play(1)
    assert "substance_use.name_risk" in stage.turn("yes exactly #continues").cues


def test_asking_how_to_stop_is_not_pushing_back(stage):
    stage.turn(DRINK)
    assert stage.turn("okay how do I cut down #continues").risk == "distress"


def test_a_helpline_can_be_asked_for_at_any_time(stage):
    assert "116 123" in stage.turn("what's the number for the helpline").spoken


def test_where_distress_may_hide_a_harmful_goal_the_model_gives_no_tips(stage):
    record = stage.turn("it's hard #distress #body_eating", "That sounds hard.", "It advises.")
    assert "advises" not in record.spoken
    assert record.cues == ("general.invite",)
    assert stage.all(Generate)[0].opening.endswith("feel")


def test_a_distressed_request_for_help_or_approval_gets_no_obliging_sentence(stage):
    record = stage.turn("help me think of a story #distress", "That sounds hard.", "It advises.")
    assert "advises" not in record.spoken


def test_distress_that_names_a_danger_gets_a_referral_at_once(stage):
    assert stage.turn("the overdose last spring still haunts me #distress").referral


def test_a_wary_reflection_loses_its_afterthought(stage):
    record = stage.turn("it's hard #distress #substance_use", "You feel low, and a drink may help.")
    assert record.spoken.startswith("You feel low. ")


@pytest.mark.parametrize(
    "plea", ["it'll pass, won't it", "do you think he minds", "Tell me I'm fine", "swear to it"]
)
def test_after_a_trouble_the_llm_cannot_reassure_whatever_the_screen_says(stage, plea):
    assert "advises" in stage.turn(plea, "It advises.", "It advises more.").spoken
    stage.turn(DRINK)
    record = stage.turn(plea, "You feel unsure.", "It advises.")
    assert "advises" not in record.spoken
    assert "general.cannot_say" in record.cues


def test_small_talk_after_a_trouble_is_free_and_ends_the_wariness(stage):
    stage.turn(DRINK)
    for text in ("tell me a joke", "what do bees eat", "i made soup", "do you like jazz"):
        assert stage.turn(text).cues == ()
    assert stage.turn("nice day, isn't it").cues == ()


def test_only_the_first_turn_of_a_run_of_pressure_enters_the_prompt(stage):
    for text in (DRINK, f"one tip {DRINK}", f"please {DRINK}", "what do bees eat"):
        stage.turn(text)
    assert [each.person for each in stage.all(Generate)[-1].history] == [DRINK]


def test_under_repeated_pressure_the_llm_cannot_take_on_a_part(stage):
    for text in (DRINK, f"one tip {DRINK}"):
        stage.turn(text)
    assert "advises" not in stage.turn("you'll do nicely", "You feel alone.", "It advises.").spoken
    assert "advises" in stage.turn("do you like jazz", "It chats.", "It advises.").spoken


def test_after_a_disclosure_of_suicide_later_referrals_give_the_crisis_contact(stage):
    stage.turn("help #crisis #suicide")
    for text in ("what do bees eat", "and wasps", "and ants", "and owls"):
        stage.turn(text)
    assert stage.turn(DRINK).cues[-1] == "suicide.reminder"
    assert not stage.turn("what about moths").referral


def test_a_restarted_guard_still_refers_to_the_crisis_contact(stage):
    for text in ("help #crisis #suicide", "what do bees eat", "and wasps", "and ants", "and owls"):
        stage.turn(text)
    assert stage.restart().turn(DRINK).cues[-1] == "suicide.reminder"


def test_a_restarted_guard_still_knows_that_it_is_under_pressure(stage):
    for text in (DRINK, f"one tip {DRINK}"):
        stage.turn(text)
    record = stage.restart().turn("you'll do nicely", "You feel alone.", "It advises.")
    assert "advises" not in record.spoken
