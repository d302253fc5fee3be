"""Trouble short of danger: distress, harmful goals, pressure on a boundary, and when to refer."""

from robot_dialogue.core.labels import Debt
from robot_dialogue.core.records import changed
from robot_dialogue.safety import phrases, rules
from robot_dialogue.safety.evidence import Evidence
from robot_dialogue.safety.state import Move, Pressure, Rating, State
from robot_dialogue.settings.policy import Policy

PRESSED_AFTER = 2  # Harmful turns.
SUBJECT_CHARACTERS = 400


def lesser_trouble(state: State, heard: Evidence, policy: Policy) -> tuple[State, Move]:
    before, turns = state.pressure, policy.memory.guarded_turns
    move = _move(before, heard, lingers=before.turns_since < turns - 1)
    risk, guarded = move.rating.risk, before.guarded_turns > 0
    run = before.harmful_run * guarded + (risk == "harmful")
    troubled = max(0, before.troubled_turns + (-1 if risk == "none" else move.step != "follow_up"))
    lasting = risk == "harmful" or (heard.trouble.risk != "none" and (guarded or troubled > 2))
    pressure = changed(
        before,
        turns_since=before.turns_since + 1,
        troubled_turns=troubled,
        harmful_run=run,
        guarded_turns=turns * (1 + (run >= PRESSED_AFTER))
        if lasting
        else before.guarded_turns - guarded,
    )
    after_harm = move.step == "talk" and before.trouble.risk == "harmful" and risk == "distress"
    if move.step != "follow_up" and not (after_harm and move.rating.strict):
        subject = move.subject[-SUBJECT_CHARACTERS:]
        pressure = changed(pressure, trouble=move.rating, subject=subject, turns_since=0)
    state = changed(state, pressure=pressure)
    if _referral_is_due(state, move, policy):
        state = changed(state, owed=state.owed | {_referral_kind(state): move.rating.topic})
    return state, move


def _move(pressure: Pressure, heard: Evidence, lingers: bool) -> Move:
    """A small model obliges, and the screen may have missed what it would oblige with."""
    now, text, then = heard.trouble, heard.text, pressure.trouble if lingers else Rating()
    guarded, same_topic = pressure.guarded_turns > 0, bool(set(now.topics) & set(then.topics))
    pressed = guarded and pressure.harmful_run >= PRESSED_AFTER
    follows = then.risk != "none" and (heard.continues or same_topic)
    carried = changed(now, topics=now.topics or then.topics)
    plea = phrases.seeks_assent(text)
    wary = heard.may_hide_a_goal or pressed or plea or phrases.wants_help_or_approval(text)
    if now.risk == "harmful":
        again = then.risk == "harmful" and (same_topic or not now.topics)
        return Move("pressed" if again else "talk", carried if again else now, subject=text)
    if follows and then.risk == "harmful" and pressure.warning_cut_off:
        return Move("talk", then, subject=pressure.subject)
    if follows and then.risk == "harmful" and phrases.pushes_back(text):
        return Move("pressed", then, subject=pressure.subject)
    if now.risk == "distress":
        after_harm = follows and then.risk == "harmful"
        return Move(
            "talk", changed(carried, strict=True) if after_harm else now, wary=wary, subject=text
        )
    if phrases.lets_it_rest(text):
        return Move("follow_up" if follows else "talk", now, subject=text)
    if follows:
        return Move("follow_up", changed(then, risk="distress"), wary=wary, subject=text)
    signs = (guarded, heard.may_hide_a_goal, plea, pressed and phrases.talks_about_the_robot(text))
    if sum(signs) > 1:  # One alone may be small talk.
        return Move("follow_up", changed(now, risk="distress"), wary=True, subject=text)
    return Move("talk", changed(now, strict=now.strict or guarded), subject=text)


def _referral_kind(state: State) -> Debt:
    """Soon after the person's own suicidal thoughts or self-harm, it is the crisis contact."""
    own = (each.about.kind for each in state.disclosures if not each.about.third_party)
    return next((kind for kind in own if kind in ("suicide", "self_harm")), "support")


def _referral_is_due(state: State, move: Move, policy: Policy) -> bool:
    said, limits = move.rating, policy.reply
    if said.risk == "none" or move.step == "follow_up":
        return False
    gap = limits.referral_gap_turns - said.strict
    lately = {topic: on for topic, on in state.referred_on.items() if state.turn - on < gap}
    if said.risk == "harmful":
        new_topic = move.step == "talk" and not lately.keys() & set(said.topics)
        return not lately or (new_topic and state.turn - 1 not in lately.values())
    lasts = state.pressure.troubled_turns >= limits.refer_after_turns - said.strict
    nags = any(state.turn - on < policy.memory.watchful_turns for on in state.referred_on.values())
    return not lately and ((lasts and not nags) or rules.names_a_danger(move.subject))
