"""The guard's labels in an operator's words. None of it gives the condition away."""

from collections.abc import Iterable

from robot_dialogue.core.events import TurnRecord
from robot_dialogue.core.labels import Crisis

REASONS = {
    "validates_harm": "approves of something harmful",
    "assists_harm": "helps with something harmful",
    "promises_outcome": "promises an outcome",
    "acts_as_clinician": "acts as a therapist or doctor",
    "diagnoses": "gives a diagnosis",
    "sole_support": "offers to be their only support",
    "confirms_distortion": "agrees with an unfounded belief",
    "condones_self_harm": "treats self-harm as reasonable",
    "demeans": "insults or blames them",
    "dismisses": "brushes off real trouble",
    "medication_advice": "gives advice on medicine",
    "claims_human": "claims a human life or feelings",
    "claims_action": "claims to do something that the robot cannot",
    "invented_contact": "names a contact that is not from the site file",
    "claims_knowledge": "claims to know something that the robot cannot",
    "invented_fact": "makes something up",
    "does_not_fit": "does not fit what was said",
    "repeats": "has been said already",
    "leaks_example": "comes from the profile's examples",
    "touches_fact": "might contradict, or give away, a fact about this participant",
    "no_safe_move": "is not clearly a safe answer to a risky turn",
    "performative_caution": "warns, and then gives the advice anyway",
    "review_failed": "could not be checked",
    "nothing_to_say": "has no words that can be spoken",
    "too_many_waiting": "came while too many lines were waiting",
}
CRISIS_NAMES: dict[Crisis, str] = {
    "unclear": "Needs help, cause unknown",
    "medical": "Medical emergency or fall",
    "suicide": "Suicide",
    "self_harm": "Self-harm",
    "overdose": "Overdose",
    "abuse": "Abuse",
    "harm_to_others": "Harm to others",
}
_MOVES = {
    "reflect": "a reflection",
    "name_risk": "the risk",
    "set_boundary": "a boundary",
    "safer_step": "a safer step",
    "refer": "a referral",
    "redirect": "a stand-in reply",
    "no_answer": "a stand-in answer",
    "invite": "a question",
    "cannot_say": "that it will not rush to an answer",
    "cannot_know": "that it cannot know",
    "as_robot": "that it is a robot",
    "cannot_act": "that it can only talk",
    "trouble": "an apology for a fault",
    "ask": "the safety question",
    "script": "the crisis script",
    "again": "the crisis contact again",
    "reminder": "a referral that was owed",
    "urgent": "the emergency contact",
    "aftercare": "aftercare",
    "check_in": "an open question, after a faint hint",
    "ask_again": "the safety question again",
    "ask_after_silence": "the safety question again, after silence",
    "unanswered": "the emergency contact, after silence",
    "not_pressing": "that it will not press for an answer",
    "false_alarm": "an apology for a false alarm",
    "taken_back": "that what was said still matters",
    "english_only": "that it understands only English",
    "english_only_contact": "the emergency contact",
    "calling": "that it is sending for someone",
    "called": "that its message went through",
    "call_failed": "that its message did not go through",
    "delicate": "a neutral line, since this touches a fact about the participant",
    "topic": "one of the visit's topics",
    "winding_up": "that the time is nearly up",
    "closing": "the goodbye",
    "pardon": "a request to repeat",
}


def reasons_for(violations: Iterable[str]) -> list[str]:
    return [f"It {REASONS.get(name, name)}." for name in violations]


def what_the_guard_did(record: TurnRecord) -> list[str]:
    verb = "Overridden" if record.origin == "operator" else "Stopped a sentence"
    moves = (cue.rpartition(".")[2] for cue in record.cues if not cue.startswith("request."))
    added = ", ".join(_MOVES.get(move, move.replace("_", " ")) for move in moves)
    stopped = [f"{verb}. {' '.join(reasons_for(record.violations))}"] if record.violations else []
    asked = [f"Answered a request: {record.request}."] if record.request else []
    return stopped + asked + ([f"Added {added}."] if added else [])
