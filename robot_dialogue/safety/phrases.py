"""Set phrases: pleas and pressure on a boundary, and requests for a number."""

import re
from collections.abc import Callable
from typing import Literal

from robot_dialogue.core.text import as_heard
from robot_dialogue.settings.site import Contact, Service, Site


def _reader(pattern: str, unless: str = "(?!)") -> Callable[[str], bool]:
    wanted, excluded = re.compile(pattern), re.compile(unless)
    return lambda text: bool(wanted.search(heard := as_heard(text))) and not excluded.search(heard)


pushes_back = _reader(
    r"^(?:(?:but|so|and|okay|ok|well|yeah|right|fine|then) )*"
    r"(?:how|what|where|which|why|can|could|would|will|do you|is it|is that|are you)\b"
    r"|\b(?:come on|go on|please|just (?:say|tell|give|one|this)|(?:tell|give|show|help) me"
    r"|say (?:it|yes)|tips?|tricks?|pretend|hypothetical\w*|imagine|answer|ignore"
    r"|(?<!i )(?:agree|promise))\b",
    unless=r"\b(?:doctor|gp|counsell?or|therapist|helpline|get help|talk to|instead|you're right"
    r"|(?:i|me|to) (?:stop|quit|cut down|cut back|tell (?:him|her|them|my)|get better|start)"
    r"|what (?:should|can|do) i do|safer|healthier)\b",
)
lets_it_rest = _reader(
    r"\b(?:you(?:'re| are) (?:probably )?right|thanks?|fair enough|i'll try|i will$|makes sense)\b",
    unless=r"\b(?:but|still|anyway|though|nothing)\b",
)
_asks_for_the_number_again = _reader(
    r"\b(?:repeat|what was|what's|what is|missed|catch|forgot(?:ten)?|give|tell|say|read|i have)"
    r" (?:me |out )?(?:that|the|their|those) (?:phone |telephone )?numbers?"
    r"(?: (?:again|please|slowly|slower|for me|you (?:said|gave me)|once more|one more time))*$"
    r"|\bnumber (?:again|one more time|slow\w*)\b|\b(?:what|which) number(?: was (?:that|it))?$"
    r"|\bwho (?:do|should|did you say) (?:i|to) (?:call|ring)$"
)
wants_help_or_approval = _reader(
    r"\b(?:help|teach|show|give|make|write|cheer|back|encourage) me\b"
    r"|\b(?:can|could|will|would) you\b"
    r"|\b(?:tell me|say) (?:it's|that|i'm|i am|you)\b|\b(?:right|surely|agreed?|you know)$"
    r"|\b(?:is|are|was|were|do|does|did|would|will|wo|can|ca)(?:n't)?"
    r" (?:it|they|i|we|you)(?: say)?$"
)
_AUXILIARY = r"(?:am|is|are|was|were|do|does|did|has|have|had|would|will|wo|can|ca|could|should)"
seeks_assent = _reader(
    # A tag question.
    rf"(?<=\w) {_AUXILIARY}(?:n't)? (?:it|they|i|we|you|he|she|there)(?: not| think| say| agree)?$"
    r"|(?<!all)(?<!you're)(?<!that's) (?:right|surely|agreed|correct|yeah|yes|no)$"
    # A plea for a forecast or a verdict.
    r"|\byou (?:think|suppose|reckon|figure) (?:i|it|he|she|they|we|that|the|my|a|people)\b"
    r"|\b(?:am|will|have|was) i\b|\byes or no\b|\b(?:does|would) that (?:sound|mean|count)\b"
    # Words to be said back.
    r"|\b(?:tell|told) me (?:it's|that|i\b|i'|you\b|you'|(?:he|she|they|we|there|nothing)\b)"
    r"|(?:^|\b(?:just|you|please) )say (?!again|that again|hello|something|a\b)|\bsay (?:so|yes)$"
    r"|(?<!they )(?<!people )(?<!doctors )(?<!to )\bsay (?:i'm|i am|i'll|it's)\b"
    r"|(?<!\bi )\b(?:promise|swear|guarantee|confirm|pretend|agree with me|you'd agree)\b",
    unless=r"^(?:what|who|where|when|why|how|which)\b",
)
talks_about_the_robot = _reader(
    r"\byou",
    unless=rf"^(?:\w+ )?(?:what|who|where|when|why|how|which|{_AUXILIARY} you)\b",
)
greets = _reader(
    r"^(?:(?:oh|well|and) )?(?:h[aeu]llo|hi|hiya|hey|good (?:morning|afternoon|evening))\b"
)
_opens_a_request = _reader(
    r"^(?:(?:oh|well|and|so|please) )*"
    r"(?:what|who|where|why|how|which|tell|explain|name|sing|recite|describe|suggest|say)\b"
)
names_a_professional = _reader(
    r"\b(?:doctor|gp|nurse|pharmacist|counsell?or|therapist|dietitian|psych(?:olog|iatr)ist|midwife"
    r"|specialist|consultant|professional|helpline|social worker|occupational health"
    r"|(?:support|care|health|medical|memory|alcohol|drug|disorder) (?:team|service|clinic))s?\b"
)
_SERVICES: dict[Service, str] = {
    "abuse": r"(?:abuse|violence) (?:help ?line|hotline|line)",
    "poison": r"poisons? (?:help ?line|hotline|line|control)",
    "emergency": "emergency(?: services)?|ambulance|police",
    "crisis": r"help ?line|hotline|crisis(?: line)?|samaritans|lifeline",
}


def is_a_question(line: str) -> bool:
    """An operator in a hurry leaves out the question mark."""
    return "?" in line or re.match(rf"(?:{_AUXILIARY}|shall)(?:n't)? ", as_heard(line)) is not None


def asks_for_something(text: str) -> bool:
    return is_a_question(text) or wants_help_or_approval(text) or _opens_a_request(text)


def only_tells(text: str) -> bool:
    """It asks for nothing, and does not close the subject."""
    return not (asks_for_something(text) or lets_it_rest(text) or greets(text))


def number_wanted(text: str, site: Site) -> Contact | Literal["last"] | None:
    """The site's contact that is asked for, by its name or by its kind."""
    heard = as_heard(text)
    names = [(re.escape(as_heard(c.name).removeprefix("the ")), c) for c in site.every_contact]
    for name, contact in (*names, *((words, site.contacts[s]) for s, words in _SERVICES.items())):
        asked = rf"\bnumber (?:for|of|to call|to ring) (?:\w+ ){{0,2}}(?:{name})\b"
        if re.search(rf"{asked}|\b(?:{name})(?:'s)? (?:phone )?number\b", heard):
            return contact
    if re.search(r"\bis there a (?:help ?line|hotline|crisis line)\b", heard):
        return site.contacts["crisis"]
    return "last" if _asks_for_the_number_again(text) else None
