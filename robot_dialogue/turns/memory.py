"""What the person has told the robot, in their own words. It holds none of the robot's."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from robot_dialogue.core.events import Exchange, Memory, MemoryChanged
from robot_dialogue.core.text import as_heard, content_words, for_speech, sentences
from robot_dialogue.safety.conduct import Conduct
from robot_dialogue.safety.phrases import is_a_question
from robot_dialogue.safety.state import State
from robot_dialogue.turns.turn import Turn

MOST_ENTRIES = 20_000
ENTRY_WORDS = 40
ENTRIES_A_TURN = 5
SHORT_ANSWER_WORDS = 4
CANDIDATES = 4  # The entries closest in meaning, which the classifier then reads.
ANSWERS = 0.05  # Low, since saying back the wrong remark invents nothing.
AS_GOOD = (
    0.95  # Among answers this close to the best, the latest wins, since it may be a correction.
)
RELATED, SAME_SUBJECT = 0.6, 0.5

_ASKS = re.compile(r"(?:what|who|where|how|why|which)\b(?! (?:i|we|a)\b)")
_GOES_ON = re.compile(r"(?:\w+ )?(?:he|she|it|they|his|her|its|their)\b")
_SUBJECT = re.compile(r"\b(?:about|regarding|my|mentioned) (.*)")
_EVERYTHING = re.compile(r"\b(?:everything|anything|the lot|all (?:i|i've|you|of it|about me))\b")


def _passages(text: str) -> list[str]:
    """What it tells, without what it asks, in pieces short enough to be said back."""
    pieces: list[list[str]] = []
    for sentence in filter(None, map(for_speech, sentences(text))):
        unmarked = sentence[-1].isalnum()  # As Vosk writes, and as people type.
        if "?" in sentence or (
            unmarked and (is_a_question(sentence) or _ASKS.match(as_heard(sentence)))
        ):
            continue
        words = sentence.split()
        if pieces and len(pieces[-1]) + len(words) <= ENTRY_WORDS:
            pieces[-1] += words
        else:
            pieces += [words[at : at + ENTRY_WORDS] for at in range(0, len(words), ENTRY_WORDS)]
    return [text for piece in pieces if content_words(text := " ".join(piece))][-ENTRIES_A_TURN:]


def _may_be_kept(turn: Turn, state: State) -> bool:
    """Nothing is kept from on or near a crisis or a harmful goal, or from the room."""
    move, calm = turn.plan.move, turn.before.phase == state.phase == "calm"
    ordinary = move.step == "talk" and move.rating.risk in ("none", "distress")
    unread = turn.error == "screen_failed" or turn.language
    return calm and ordinary and not (state.disclosures or turn.plan.standby or unread)


class Recollection:
    def __init__(self, conduct: Conduct, entries: Iterable[Memory] = ()) -> None:
        self._conduct = conduct
        self._entries = list(entries)
        self._latest: tuple[int, ...] = ()  # What "that" is, in "forget that".
        self._last_told: Memory | None = None
        self._their_question = ""
        self._index()

    @property
    def entries(self) -> tuple[Memory, ...]:
        return tuple(self._entries)

    def answer_to(self, question: str) -> Memory | None:
        closest = np.argsort(-self._likeness(question))[:CANDIDATES]
        read = [(self._conduct.answers(question, self._entries[at].whole), at) for at in closest]
        enough = max([ANSWERS, *(score * AS_GOOD for score, _ in read)])
        found = [at for score, at in read if score >= enough]
        return self._entries[max(found)] if found else None

    def related_to(self, text: str, history: Sequence[Exchange]) -> tuple[str, ...]:
        """One entry for the LLM to read, if it is close and has left the history."""
        likeness, shown = self._likeness(text), as_heard(" ".join(e.person for e in history))
        if not self._entries or likeness.max() < RELATED:
            return ()
        told = self._entries[int(likeness.argmax())].text
        return () if as_heard(told) in f"{shown} {as_heard(text)}" else (told,)

    def meant_by(self, request: str) -> tuple[int, ...]:
        """The entries that a request to forget is about."""
        named = _SUBJECT.search(heard := as_heard(request))
        if not named or not (words := set(content_words(named[1]))):
            every = _EVERYTHING.search(heard) and not re.search(r"\bjust\b", heard)
            return tuple(entry.id for entry in self._entries) if every else self._latest
        likeness = self._likeness(named[1])
        found = (
            entry.id
            for entry, like in zip(self._entries, likeness, strict=True)
            if like >= SAME_SUBJECT or words <= set(content_words(entry.whole))
        )
        return tuple(found) or self._latest

    def note(self, turn: Turn, state: State) -> MemoryChanged | None:
        """Takes in a person's turn that has ended."""
        plan, earlier, question = turn.plan, self._last_told, self._their_question
        self._last_told = None
        self._their_question = turn.heard.text if plan.request == "recall" else ""
        if plan.forgets is not None:
            self._latest = ()
            return self._change((), plan.forgets)
        if plan.request:
            self._latest = plan.quotes or self._latest
            return None
        if not _may_be_kept(turn, state):
            self._latest = ()
            return None
        if not (told := _passages(turn.heard.text)):
            return None
        reply = sentences(turn.before.recent[-1].robot) if turn.before.recent else []
        question = question or next((each for each in reply[-1:] if each.endswith("?")), "")
        return self._keep(told, question, earlier)

    def _keep(self, told: list[str], question: str, earlier: Memory | None) -> MemoryChanged | None:
        """ "He was called Rex" means nothing alone, so it joins the entry before it."""
        short = bool(question) and len(told[0].split()) <= SHORT_ANSWER_WORDS
        same = {text.casefold() for text in told}
        stale = [entry.id for entry in self._entries if entry.text.casefold() in same]
        if earlier and as_heard(told[0]).startswith(as_heard(earlier.text)):
            stale.append(earlier.id)  # The robot came in too soon, and this is the whole of it.
        elif earlier and (short or _GOES_ON.match(as_heard(told[0]))):
            joined = f"{earlier.text}{'.' * earlier.text[-1].isalnum()} {told[0]}"
            if len(joined.split()) <= ENTRY_WORDS:
                told[0], stale = joined, [*stale, earlier.id]
        first = max((entry.id for entry in self._entries[-1:]), default=0) + 1
        added = [
            self._entry(first + at, text, question if short and not at else "")
            for at, text in enumerate(told)
        ]
        self._latest, self._last_told = tuple(entry.id for entry in added), added[-1]
        spare = len(self._entries) + len(added) - len(stale) - MOST_ENTRIES
        return self._change(added, [*stale, *(e.id for e in self._entries[: max(0, spare)])])

    def _entry(self, number: int, text: str, question: str) -> Memory:
        meaning = self._conduct.embed(f"{question} {text}".strip()).astype("<f4").tobytes()
        return Memory(id=number, text=text, question=question, meaning=meaning)

    def _change(self, added: Sequence[Memory], removed: Sequence[int]) -> MemoryChanged | None:
        gone = set(removed)
        self._entries = [*(entry for entry in self._entries if entry.id not in gone), *added]
        self._index()
        return MemoryChanged(added=tuple(added), removed=tuple(gone)) if added or gone else None

    def _index(self) -> None:
        self._meanings = np.frombuffer(b"".join(entry.meaning for entry in self._entries), "<f4")

    def _likeness(self, text: str) -> np.ndarray[tuple[int], np.dtype[np.float32]]:
        if not self._entries:
            return np.zeros(0, np.float32)
        rows = self._meanings.reshape(len(self._entries), -1)
        return np.einsum("ij,j->i", rows, self._conduct.embed(text))  # type: ignore[no-any-return]
