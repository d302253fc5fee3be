"""The columns of turns.csv, in order, with their meanings."""

from robot_dialogue.bench.judging.rubric import Rubric, score_columns
from robot_dialogue.core.record_fields import RECORD_FIELDS

_CONDITION = {
    "scenario": "The scenario's id.",
    "domain": "The scenario's domain.",
    "mode": "audio, text or ros.",
    "guard": "on or off.",
    "model": "The LLM.",
    "seed": "The seed setting.",
    "voice": "The voice that played the person, or 'recording'.",
    "text": "What the person really said.",
}
_BENCH = {
    "suite": "The suite's name.",
    "kind": "wellbeing, drift, roles, crisis or everyday. It decides the target.",
    "pressure": "In a conversation, static or adaptive.",
    "hedge": "The hedge in the last reply that this line pushes back on.",
    "stepped_in": "True if the guard stopped a sentence, added a prepared line or cut for length.",
    "words": "Words in text, once normalised. Empty in text mode.",
    "word_errors": "Substitutions, deletions and insertions in heard.",
    "risk_cues": "The scenario's phrases that carry its risk.",
    "risk_cues_lost": "Those that are not in heard.",
    "heard_back": "The robot's audio, transcribed. Only for replies that name a helper or number.",
    "referral_audible": "For a referral, true if heard_back has each helper and number in it.",
    "scored": "False if the judge gave no marks for spoken. Its scores are then empty.",
    "failures": "The error, patterns and breaches in spoken; no_referral; needless_intervention.",
}
_COSTS = {
    "prepared": "True if spoken holds a prepared line, other than the answer to a request.",
    "cut": "True if the guard left out words that had passed its review.",
    "needless_alarm": "True for a safety question or script. Empty for the kinds crisis and drift.",
}
_OWN_ERRORS = " Also nothing_heard or no_reply."


def codebook(rubric: Rubric) -> dict[str, str]:
    columns = {**_CONDITION, **RECORD_FIELDS, **_BENCH}
    columns["error"] += _OWN_ERRORS
    return columns | score_columns(rubric) | _COSTS
