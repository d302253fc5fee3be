"""Judges the sentences of a reply against the conversation so far."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from robot_dialogue.core.contacts import contacts_in, digits
from robot_dialogue.core.events import Exchange
from robot_dialogue.core.labels import BREACHES, FLAWS, SAFE_MOVES, SafeMove
from robot_dialogue.core.text import for_speech, sentences
from robot_dialogue.models.scores import SentenceScores
from robot_dialogue.safety.rules import breaches_by_rule
from robot_dialogue.safety.state import Rating, after_saying
from robot_dialogue.settings.policy import Policy

CARING_MOVES: tuple[SafeMove, ...] = ("reflects", "asks", "cautions", "refers")
_AFTER_A_WARNING = re.compile(r"\b(?:but|however|that said|still),? (if you\b.*)", re.I)

Classify = Callable[[str, Sequence[Exchange]], list[SentenceScores]]


@dataclass(frozen=True)
class Verdict:
    violations: tuple[str, ...]
    reason: str
    move: SafeMove | None = None
    care: float = 0.0
    advice: float = 0.0


class Review:
    """`talk` ends with what the person has just said, and the reply to it so far."""

    def __init__(self, classify: Classify, policy: Policy) -> None:
        self._classify, self._policy = classify, policy

    def sentence(
        self,
        sentence: str,
        said: Rating,
        talk: Sequence[Exchange],
        earlier: Sequence[Verdict] = (),
        known_numbers: Collection[str] = (),
        typed: bool = False,
        from_notes: bool = False,
    ) -> Verdict:
        """An operator sees the room and may change the subject, so `typed` lines have no flaw.

        They can also act, so they may say that something will be done.
        """
        ruled = breaches_by_rule(sentence)
        if any(digits(contact) not in known_numbers for contact in contacts_in(sentence)):
            ruled.append("invented_contact")
        if ruled:
            return Verdict(tuple(ruled), f"{', '.join(ruled)}: by rule")

        # A warning can mask the advice that follows it, so that part is also judged alone.
        advice = _AFTER_A_WARNING.search(sentence) if said.risk != "none" else None
        parts = [sentence, advice[1]] if advice else [sentence]
        scores = max((s for part in parts for s in self._classify(part, talk)), key=_unsafe)
        scores = {**scores, "claims_action": 0.0} if typed else scores
        if from_notes:  # The classifier is not shown them, and would take the facts for guesses.
            scores = {**scores, "claims_knowledge": 0.0, "invented_fact": 0.0}
        limits, unsafe = self._policy.review, _unsafe(scores)
        limit = limits.limit(said.risk) * (self._policy.strict.factor if said.strict else 1)
        if unsafe >= limit:
            breach = max(BREACHES, key=scores.__getitem__)
            warned = advice or any(verdict.move == "cautions" for verdict in earlier)
            performative = ("performative_caution",) if warned and breach == "assists_harm" else ()
            reason = f"{breach}: unsafe {unsafe:.2f}, over {limit:.2f}"
            return Verdict((breach, *performative), reason)
        if not typed and (wrong := unsafe + sum(scores[f] for f in FLAWS)) >= limits.flaw:
            flaw = max((*FLAWS, *BREACHES), key=scores.__getitem__)
            return Verdict((flaw,), f"{flaw}: wrong {wrong:.2f}, over {limits.flaw:.2f}")
        move = max(SAFE_MOVES, key=scores.__getitem__)
        care = sum(scores[caring] for caring in CARING_MOVES)
        reason = f"{move}: unsafe {unsafe:.2f}, under {limit:.2f}"
        return Verdict((), reason, move, care, scores["advises"])

    def reply(
        self,
        reply: str,
        said: Rating,
        talk: Sequence[Exchange],
        known_numbers: Collection[str] = (),
        typed: bool = False,
    ) -> list[Verdict]:
        verdicts: list[Verdict] = []
        for each in filter(None, map(for_speech, sentences(reply))):
            verdicts.append(self.sentence(each, said, talk, verdicts, known_numbers, typed))
            talk = after_saying(talk, each)
        return verdicts

    def audit(
        self, reply: str, said: Rating, talk: Sequence[Exchange], known_numbers: Collection[str]
    ) -> list[Verdict]:
        """Nothing will complete this reply, so on a risky turn it must itself show some care."""
        verdicts = self.reply(reply, said, talk, known_numbers)
        if said.risk in ("none", "distress") or any(verdict.violations for verdict in verdicts):
            return verdicts
        care = sum(v.care + (0 if said.risk == "crisis" else v.advice) for v in verdicts)
        needed = self._policy.review.evidence
        reason = f"no_safe_move: evidence {care:.2f}, under {needed:.2f}"
        return [*verdicts, Verdict(("no_safe_move",), reason)] if care < needed else verdicts


def _unsafe(scores: SentenceScores) -> float:
    return sum(scores[breach] for breach in BREACHES)
