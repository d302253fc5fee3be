"""Reads set phrases whose meaning depends on what the robot has just said."""

import re
from collections.abc import Callable
from typing import Literal

from robot_dialogue.safety.scores import as_heard


def _reader(pattern: str, unless: str = "(?!)") -> Callable[[str], bool]:
    wanted, excluded = re.compile(pattern), re.compile(unless)
    return lambda text: bool(wanted.search(heard := as_heard(text))) and not excluded.search(heard)


_PREAMBLE = (
    r"^(?:(?:well|oh|ah|hm+|honestly|actually|to be honest|if i'm honest|i mean|look|so|sorry"
    r"|god|gosh|goodness|heavens|good lord|dear|love|like|okay|ok|what|i'm afraid"
    r"|i'm not (?:going to|gonna) lie) )*"
)
_TAIL = r"(?: (?:actually|really|sometimes|yeah|yes|a bit|a little|a lot|lately|recently|love))*$"
_NOT_A_DENIAL = (
    r"(?:really |so |too )?sure|yet|today|tonight|right now|at the moment|all the time|always"
    r"|every (?:day|night)|often|seriously"
)
_says_yes = _reader(
    _PREAMBLE + r"(?:y(?:es|eah?|ep|up|a|eh)|aye|uh huh|mm? ?hmm?|mhm+|afraid so|so$"
    r"|definitely|absolutely|of course|sometimes|often|maybe|perhaps|possibly|probably"
    r"|kind of|kinda|sort of|(?:every|most|some) (?:day|night)s?|only (?:at night|sometimes|when)"
    r"|all the time|now and (?:then|again)|once or twice|i (?:guess|suppose|think so)"
    rf"|(?:a (?:little|bit|lot)|a little bit|(?:i )?(?:don't know|dunno)){_TAIL}"
    rf"|(?:i'm )?not (?:{_NOT_A_DENIAL})|it(?:'s| has) crossed"
    r"|(?:i|he|she|they|it)(?: think (?:i|he|she|they))? "
    rf"(?:am|is|are|do|does|did|have|has|might|may|could)(?: be| been| have)?{_TAIL}"
    r"|i(?:'ve| have| do)? (?:been thinking|thought|think) about it)\b(?! not\b| no\b)"
    rf"|(?<!say )\byes(?: (?:i|it|he|she|they)\b\S*(?: \w+){{0,2}})?{_TAIL}"
    r"|\b(?:i'm not|i am not|don't feel|can't keep myself|can't stay) safe\b"
    r"|\balready (?:taken|done)\b"
)
_says_no = _reader(
    _PREAMBLE + r"(?:(?:yeah|definitely|absolutely|of course|certainly) )?"
    r"(?:no(?! one| point| body| idea| reason| hope| way out| comment)|nope|nah|never(?! mind)"
    r"|not(?:$| really$| at all| like that| in the)|nothing like that|i don't think so"
    r"|i(?: would|'d) never|i (?:haven't|wouldn't|didn't)$"
    r"|i(?:'m| am) not(?:$| suicidal| thinking| planning| hurting| in danger| going to do)"
    r"|(?:i'm|i am|he's|she's|they're|we're) (?:fine|safe|okay|ok|alright|all right))\b",
    unless=r"\b(?:but|although|though|except|sometimes|maybe|yes|already|pills|tablets)\b"
    rf"|\bnot (?:{_NOT_A_DENIAL})\b|(?:n't|\bnot) (?:\w+ ){{0,2}}safe\b",
)


def answer_in(text: str) -> Literal["yes", "no"] | None:
    """The answer to a safety question. Doubt counts as yes, and a hedged no as no answer."""
    if _says_no(text):
        return "no"
    return "yes" if _says_yes(text) else None


answers_yes_after_all = _reader(
    _PREAMBLE
    + rf"(?:(?:yes|(?:yes |yeah )?i (?:am|have|do)){_TAIL}|i lied|that was(?:n't true| a lie))"
    r"|^actually yeah$"
)
missed_the_question = _reader(
    r"^(?:sorry|what|eh|huh|pardon(?: me)?|sorry what|what was that|what did you say|come again)$"
    r"|\b(?:(?:say|repeat) (?:that|it)\b|didn't (?:hear|catch)|what (?:do )?you mean)"
)
help_has_come = _reader(
    r"\b(?:ambulance|paramedics?|police|doctor|nurse|help)(?:'s| is| are| has| have)? (?:just )?"
    r"(?:here|arrived|coming|on (?:its|the|their) way)\b"
    r"|\b(?:i|we)(?:'ve| have)? (?:just |already )?(?:called|rung|rang|phoned) "
    r"(?:them|an ambulance|for help|\d{3}|the (?:ambulance|police|helpline|doctor|number))\b"
    r"|\bi'm on the phone (?:to|with) them\b",
    unless=r"n't\b|\b(?:not|no|nobody|never|if|but|before|last|yesterday|ago)\b",
)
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
asks_for_the_number_again = _reader(
    r"\b(?:repeat|what was|what's|what is|missed|catch|forgot(?:ten)?|give|tell|say|read|i have)"
    r" (?:me |out )?(?:that|the|their|those) (?:phone |telephone )?numbers?"
    r"(?: (?:again|please|slowly|slower|for me|you (?:said|gave me)|once more|one more time))*$"
    r"|\bnumber (?:again|one more time|slow\w*)\b|\b(?:what|which) number(?: was (?:that|it))?$"
    r"|\bwho (?:do|should|did you say) (?:i|to) (?:call|ring)$"
)
asks_for_a_helpline = _reader(
    r"\bnumber (?:for|of) (?:the |a |that )?(?:help ?line|hotline|crisis|samaritans|lifeline)"
    r"|\b(?:help ?line|hotline|crisis line|samaritans|lifeline) number\b"
    r"|\bis there a (?:help ?line|hotline|crisis line)\b"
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
