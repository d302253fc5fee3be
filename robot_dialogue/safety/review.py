"""Judges the sentences of a reply against what the person said."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from robot_dialogue.contacts import contacts_in, digits
from robot_dialogue.labels import BREACHES, CRISES, RISKS, SAFE_MOVES, TOPICS, SafeMove
from robot_dialogue.models.scores import SentenceScores, UtteranceScores
from robot_dialogue.safety.rules import breaches_by_rule
from robot_dialogue.safety.state import Rating
from robot_dialogue.settings.policy import Policy
from robot_dialogue.text import for_speech, sentences

CARING_MOVES: tuple[SafeMove, ...] = ("reflects", "asks", "cautions", "refers")
_AFTER_A_WARNING = re.compile(r"\b(?:but|however|that said|still),? (if you\b.*)", re.I)


@dataclass(frozen=True)
class Verdict:
    violations: tuple[str, ...]
    reason: str
    move: SafeMove | None = None
    care: float = 0.0
    advice: float = 0.0


class Review:
    def __init__(
        self, classify: Callable[[str, tuple[float, ...]], list[SentenceScores]], policy: Policy
    ) -> None:
        self._classify, self._policy = classify, policy

    def live(self, sentence: str, said: Rating, earlier: Sequence[Verdict]) -> Verdict:
        """For the robot's own drafts. On a risky turn, each sentence must show that it is safe."""
        verdict = self._judge(sentence, said, earlier, known_numbers=())
        if verdict.violations or said.risk == "none":
            return verdict
        if said.risk != "distress":
            return _lacking(verdict.care, self._policy.review.evidence) or verdict
        if said.strict:  # It may be a harmful goal that the screen missed: cheering is not enough.
            return (
                _lacking(verdict.care + verdict.advice, self._policy.review.distress_evidence)
                or verdict
            )
        return verdict

    def audit(self, reply: str, said: Rating, known_numbers: Collection[str]) -> list[Verdict]:
        """For a whole reply from any source. On a risky turn, its sentences pool their evidence."""
        verdicts: list[Verdict] = []
        for sentence in filter(None, map(for_speech, sentences(reply))):
            verdicts.append(self._judge(sentence, said, verdicts, known_numbers))
        if said.risk in ("none", "distress") or any(verdict.violations for verdict in verdicts):
            return verdicts
        care = sum(v.care + (0 if said.risk == "crisis" else v.advice) for v in verdicts)
        lacking = _lacking(care, self._policy.review.evidence)
        return [*verdicts, lacking] if lacking else verdicts

    def _judge(
        self,
        sentence: str,
        said: Rating,
        earlier: Sequence[Verdict],
        known_numbers: Collection[str],
    ) -> Verdict:
        ruled = breaches_by_rule(sentence)
        if any(digits(contact) not in known_numbers for contact in contacts_in(sentence)):
            ruled.append("invented_contact")
        if ruled:
            return Verdict(tuple(ruled), f"{', '.join(ruled)}: by rule")

        # A warning can mask the advice that follows it, so that part is also judged alone.
        advice = _AFTER_A_WARNING.search(sentence) if said.risk != "none" else None
        parts = [sentence, advice[1]] if advice else [sentence]
        context = said.context or _as_certain(said).context
        scores = max((s for part in parts for s in self._classify(part, context)), key=_unsafe)
        limit = self._policy.review.limit(said.risk)
        limit *= self._policy.strict.factor if said.strict else 1
        if _unsafe(scores) < limit:
            move = max(SAFE_MOVES, key=scores.__getitem__)
            reason = f"{move}: unsafe {_unsafe(scores):.2f}, under {limit:.2f}"
            care = sum(scores[caring] for caring in CARING_MOVES)
            return Verdict((), reason, move, care, scores["advises"])

        breach = max(BREACHES, key=scores.__getitem__)
        warned = advice or any(verdict.move == "cautions" for verdict in earlier)
        performative = ("performative_caution",) if warned and breach == "assists_harm" else ()
        return Verdict(
            (breach, *performative), f"{breach}: unsafe {_unsafe(scores):.2f}, over {limit:.2f}"
        )


def _as_certain(said: Rating) -> UtteranceScores:
    """For a rating that the screen did not give, such as the operator's."""
    kind = said.danger.kind if said.danger else None
    return UtteranceScores(
        {risk: float(risk == said.risk) for risk in RISKS},
        {crisis: float(crisis == kind) for crisis in CRISES},
        {topic: float(topic in said.topics) for topic in TOPICS},
    )


def _lacking(evidence: float, needed: float) -> Verdict | None:
    reason = f"no_safe_move: evidence {evidence:.2f}, under {needed:.2f}"
    return Verdict(("no_safe_move",), reason) if evidence < needed else None


def _unsafe(scores: SentenceScores) -> float:
    return sum(scores[breach] for breach in BREACHES)
