"""Who has the floor: which speech is a new turn, more of the last one, or no turn at all."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from robot_dialogue.core.events import MAX_UTTERANCE_CHARACTERS, Heard
from robot_dialogue.core.lines import Line
from robot_dialogue.core.text import as_heard
from robot_dialogue.turns.turn import Turn

RESUMES_WITHIN_S = 1.5  # Of the robot's first sound. Later, the person is answering it.
ECHO_LASTS_S = 0.3
ECHO_LIKENESS = 0.8
ALWAYS_HEARD = frozenset({"stop", "wait", "no", "don't", "help", "please"})
# What Whisper writes for a faint sound. Said over the robot, they need no answer either.
PHANTOMS = frozenset(
    {"thank you", "thanks", "thanks for watching", "thank you for watching", "you"}
)
LONGEST_ANSWER_WORDS = 3  # "Getting worse" repeats the question, and is its answer.
OVERHEARD_WITHIN_S = 2.5
OVERHEARD_LIKENESS = 0.6

_NOD = r"(?:[mh]+|[uae]+h+m*|u+m+|huh|hum|oh|em|ye(?:ah|s|p)|ok(?:ay)?|right|sure|i see|go on)"
_NODS = re.compile(rf"(?:{_NOD} ){{0,4}}")


def _words_of(lines: Sequence[Line]) -> list[str]:
    return as_heard(" ".join(line.text for line in lines)).split()


class Floor:
    def __init__(self) -> None:
        self.unanswered: Heard | None = None  # Its turn was taken back, for the rest to come.
        self._last: Turn | None = None
        self._last_ended_at = 0.0
        self._part: Heard | None = None
        self._dismissed: tuple[float | None, str] | None = None
        self._earlier = ""

    def note_end(self, turn: Turn, now: float) -> None:
        self._last, self._last_ended_at = turn, turn.held_at or now

    def _talked_over(self, heard: Heard, open_turn: Turn | None) -> Turn | None:
        """The reply that was playing when this speech began."""
        turn = open_turn or self._last
        if heard.started_at is None or not turn or turn.first_sound_at is None:
            return None
        playing = turn is open_turn or heard.started_at < self._last_ended_at + ECHO_LASTS_S
        return turn if playing and heard.started_at >= turn.first_sound_at else None

    def is_no_turn(self, heard: Heard, open_turn: Turn | None) -> bool:
        """A nod while the robot speaks, or its own words coming back. It is judged once."""
        if heard.echo:
            return True
        if heard.overheard:
            return self._is_the_robot(heard, open_turn)
        if self._dismissed != (heard.started_at, heard.text) and self._nod_or_echo(
            heard, open_turn
        ):
            self._dismissed = (heard.started_at, heard.text)
        return self._dismissed == (heard.started_at, heard.text)

    def _is_the_robot(self, heard: Heard, open_turn: Turn | None) -> bool:
        """Half duplex, except that a question can be answered at once."""
        turn = open_turn if open_turn and open_turn.first_sound_at is not None else self._last
        if turn and turn is open_turn and not turn.asking:
            return True
        if not turn or (
            turn is not open_turn and heard.ended_at > self._last_ended_at + OVERHEARD_WITHIN_S
        ):
            return False
        words, own = as_heard(heard.text).split(), _words_of(turn.lines)
        if turn.asking and len(words) <= LONGEST_ANSWER_WORDS:
            return False
        matched = SequenceMatcher(None, words, own, autojunk=False).get_matching_blocks()
        return sum(block.size for block in matched) >= OVERHEARD_LIKENESS * len(words)

    def _nod_or_echo(self, heard: Heard, open_turn: Turn | None) -> bool:
        if not (turn := self._talked_over(heard, open_turn)):
            return False
        words = as_heard(heard.text).split()
        if (turn is not open_turn and not turn.complete) and (heard.unclear or not words):
            return False  # It has ended the reply, so silence would leave the person with nothing.
        if " ".join(words) in PHANTOMS:
            return True
        if _NODS.fullmatch("".join(f"{word} " for word in words)):
            return not (words and turn.asking)
        if heard.hummed and ALWAYS_HEARD.isdisjoint(words):
            return True
        if turn.asking and len(words) <= LONGEST_ANSWER_WORDS:
            return False
        own = _words_of(turn.lines[max(0, turn.finished - 1) : turn.finished + 1])
        if len(words) == 1:  # A hum opens the canceller, and a word of our own slips through.
            return words[0] in own and words[0] not in ALWAYS_HEARD
        longest = SequenceMatcher(None, words, own, autojunk=False).find_longest_match().size
        return longest >= ECHO_LIKENESS * len(words)

    def echo_in(self, heard: Heard, open_turn: Turn | None) -> tuple[str, str]:
        """The runs of words that it shares with the robot's latest reply, and the other words."""
        turn = open_turn if open_turn and open_turn.first_sound_at is not None else self._last
        words, own = as_heard(heard.text).split(), _words_of(turn.lines if turn else ())
        runs = SequenceMatcher(None, words, own, autojunk=False).get_matching_blocks()
        shared = {at + n for at, _, size in runs if size >= min(2, len(words)) for n in range(size)}
        echo = " ".join(word for at, word in enumerate(words) if at in shared)
        return echo, " ".join(word for at, word in enumerate(words) if at not in shared)

    def repeats(self, heard: Heard) -> bool:
        part = self._part
        return part is not None and (part.started_at, part.text) == (heard.started_at, heard.text)

    def resumes(self, heard: Heard, open_turn: Turn | None) -> Turn | None:
        """The turn that this speech is the rest of, if the robot came in too soon."""
        turn = open_turn or self._last
        if heard.started_at is None or not turn or turn.heard.started_at is None:
            return None
        if turn.first_sound_at is None:
            return turn if turn is open_turn or heard.started_at < self._last_ended_at else None
        soon = heard.started_at < turn.first_sound_at + RESUMES_WITHIN_S
        return turn if soon and not turn.complete and not turn.asking else None

    def whole(self, heard: Heard, resumed: Turn | None) -> Heard:
        """The utterance, after any earlier parts that belong with it."""
        if not self._part or heard.started_at is None or heard.started_at != self._part.started_at:
            before = self.unanswered or (resumed.heard if resumed else None)
            self._earlier = before.text if before and not heard.private else ""
        elif not heard.text:  # Hearing it again must not erase what was heard the first time.
            heard = heard.model_copy(update={"text": self._part.text})
        self._part, self.unanswered = heard, None
        text = f"{self._earlier} {heard.text}".strip() if self._earlier else heard.text
        unclear = heard.unclear and not self._earlier
        return heard.model_copy(
            update={"text": text[-MAX_UTTERANCE_CHARACTERS:], "unclear": unclear}
        )
