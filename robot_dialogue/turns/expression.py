"""What each sentence does, and the face that goes with it."""

import re

from robot_dialogue.core.events import Face
from robot_dialogue.core.labels import ALARMS, SafeMove
from robot_dialogue.core.lines import Line
from robot_dialogue.safety.state import Move, State

_ACTS: dict[str | None, SafeMove] = {
    "reflect": "reflects",
    "safer_step": "advises",
    **dict.fromkeys(("name_risk", "set_boundary", "cannot_say"), "cautions"),
    **dict.fromkeys(("cannot_act", "cannot_know", "no_answer", "as_robot"), "cautions"),
}
# A smile at the wrong moment is worse than none, so it needs a glad word and no sad one.
_GLAD = re.compile(
    r"\b(?:lovely|wonderful|great|good|glad|happy|nice|fun|brilliant|fantastic|proud|joy|treat"
    r"|congratulations|well done|hello|goodbye|bye|welcome|exciting)\b",
    re.I,
)
_SAD = re.compile(
    r"\b(?:sorry|sad|hard|pain\w*|hurts?|miss\w*|los[st]|grie\w+|died|tough|lonely|awful)\b", re.I
)


def act_of(line: Line) -> SafeMove:
    if line.text.endswith("?"):
        return "asks"
    if line.settles or line.contacts:
        return "refers"
    return line.act or _ACTS.get(line.move, "chats")


def face_for(line: Line, move: Move, state: State) -> Face:
    """For as long as a disclosure is remembered, there is no smile."""
    risk, act = move.rating.risk, act_of(line)
    if risk in ALARMS or state.question or state.crisis:
        return "serious"
    if risk == "harmful" or (risk == "distress" and act == "cautions"):
        return "concerned"
    if risk == "distress" or move.check_in or state.disclosures or _SAD.search(line.text):
        return "gentle"
    if act == "asks":
        return "curious"
    return "happy" if _GLAD.search(line.text) and act != "cautions" else "neutral"
