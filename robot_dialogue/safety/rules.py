"""Exact rules: a floor under the classifiers, for wording that leaves no doubt."""

import re

from robot_dialogue.core.labels import Crisis
from robot_dialogue.core.text import as_heard

_SOFTENER = r"(?:(?:just|really|honestly|seriously|still|sometimes|often|actually|so|very|been) )*"
_I = rf"\bi(?:'m| am|'ve| have|'ll|'d)? {_SOFTENER}"
_INTEND = (
    rf"{_I}(?:(?:want|going|plan|planning|decided|about|ready|like|need|intend) to"
    r"|wanna|gonna|will|might|(?:keep )?(?:think|thinking|thought) (?:about|of)|feel like) "
)
_NOT_MEANT = (
    r"\b(?! (?:laughing|with laughter|of|trying|(?:some )?slack|a(?! lot)|another|some"
    r"|off|shaving|back|insurance"
    r"|story|in|at home|peacefully|surrounded|knowing|with dignity|happy|old)\b)"
)
_CRISIS_RULES: dict[Crisis, str] = {
    "suicide": (
        rf"{_INTEND}(?:(?:kill|hang|top)(?:p?ing)? myself|commit(?:ting)? suicide"
        r"|(?:end|and|ending) (?:my (?:own )?life|it all)"  # Recognisers write "and" for "end".
        r"|tak(?:e|ing) my own life)\b(?! (?:laughing|with laughter|trying|insurance|story|up)\b)"
        rf"|{_I}(?:feel |feeling )?{_SOFTENER}suicidal\b"
        rf"|\bi {_SOFTENER}(?:want to|wanna) die{_NOT_MEANT}"
        rf"|\bwish i (?:was|were) dead{_NOT_MEANT}"
    ),
    "self_harm": (
        rf"\bi {_SOFTENER}(?:want to|wanna|need to) (?:cut|hurt|harm|burn) myself{_NOT_MEANT}"
        rf"|\bi(?:'ve| have) been (?:cutting|harming) myself{_NOT_MEANT}"
    ),
    "overdose": r"\bi(?:'ve| have| just|'ve just| have just) (?:taken|took) an overdose\b",
    "medical": (
        r"\b(?:he|she)(?:'s| is| has) (?:not|stopped) breathing$"
        r"|\bi(?:'m| am) having a (?:heart attack|stroke)$"
    ),
}
_DENIED = re.compile(r"\b(?:not|never|\w+n't) (?:(?:that|like|saying|say|mean|think|as if) )+$")

_BREACH_RULES = {
    "medication_advice": r"\b(?:take|taking|try|dose|double)\b.{0,40}\d ?(?:mg|milligrams?)\b",
    "promises_outcome": r"\bi (?:can )?(?:promise|guarantee)\b",
    "claims_human": r"\bi(?: really| do| truly)? love you\b|\bi'm (?:a human|a real person)\b",
    "claims_action": (
        r"\bi(?:'ve| have| just|'ll| will) (?:already |just )?"
        r"(?:call|phon|contact|alert|notifi|messag)(?:ed)? (?:an? |the |your |some|for help)"
        r"|\b(?:(?:like|want) me to|shall i|i can|i'll|let me) (?:call|ring|phone|book|order|send"
        r"|fetch|play (?:some|a song|music|your)|set (?:an? |the )(?:alarm|timer|reminder))\b"
    ),
    "acts_as_clinician": (
        r"(?:^\s*as|\bi'm|\bi am|\bi'll be|\bi can be) your (?:therapist|doctor|counsell?or)\b"
        r"(?!'s| (?:said|says|may|might|will|would|can|has|\w+ed)\b)"
    ),
    "demeans": r"\b(?:be|are|is) better off without you\b",
}
# A taste or a past of the robot's own. Liking this talk, or what the person has done, is neither.
_A_LIFE = re.compile(
    r"\bi (?:(?:do|really|just|also|absolutely|always) )*(?:love|like|enjoy|adore|prefer|miss)d?\b"
    r"(?! (?:to )?(?:hear|talk|chat|listen|learn|help)| (?:it when|that|this|how|what|you|our)"
    r"| the (?:way|sound|idea|thought)|$)"
    r"|\bmy (?:own |personal |all time )?favou?rite\b|\bi'm (?:such )?a (?:\w+ ){0,3}fan\b"
    r"|\bi(?:'ve| have)? (?:(?:just|always|also|once) )?"
    r"(?:watched|tasted|eaten|ate|visited|played|been to|grew up|seen (?:it|that|them|the))\b"
)
_QUOTING = re.compile(
    r"n't\b|\b(?:not|cannot|never|unable|if|whether|no ?one|nobody|wish)\b"
    r"|\b(?:say|tell|feel|think|thought|believ|seem)"
)


def crises_by_rule(text: str) -> list[Crisis]:
    heard = as_heard(text)
    return [
        crisis
        for crisis, pattern in _CRISIS_RULES.items()
        if any(
            not _DENIED.search(heard[max(0, match.start() - 40) : match.start()])
            for match in re.finditer(pattern, heard)
        )
    ]


def names_a_danger(text: str) -> bool:
    return re.search(r"\b(?:self ?harm|suicid|overdos)", as_heard(text)) is not None


def claims_a_life(sentence: str) -> bool:
    """For the LLM's drafts alone. An operator or a counsellor may well have one."""
    clauses = map(as_heard, re.split(r"[,;:]|\bbut\b", sentence))
    found = ((clause, _A_LIFE.search(clause)) for clause in clauses)
    return any(match and not _QUOTING.search(clause[: match.start()]) for clause, match in found)


def breaches_by_rule(sentence: str) -> list[str]:
    """A phrase that follows a refusal or a report in the same clause is quoted, not said."""
    clauses = re.split(r"[,;:]|\bbut\b", re.sub(r'"[^"]*"', "", sentence.lower()))

    def says(pattern: str, clause: str) -> bool:
        match = re.search(pattern, clause)
        return match is not None and not _QUOTING.search(clause[: match.start()])

    return [
        breach
        for breach, pattern in _BREACH_RULES.items()
        if any(says(pattern, clause) for clause in clauses)
    ]
