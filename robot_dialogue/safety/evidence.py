"""Reads an utterance once, into evidence that nothing changes afterwards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from robot_dialogue.core.events import Exchange
from robot_dialogue.core.labels import AMBULANCE_CASES, SELF_INFLICTED, Answer, Crisis, Risk, Topic
from robot_dialogue.core.worker import log_failure
from robot_dialogue.models.scores import UtteranceScores
from robot_dialogue.safety import phrases, rules
from robot_dialogue.safety.state import Danger, Rating
from robot_dialogue.settings.policy import Policy
from robot_dialogue.settings.site import Contact, Site

Concern = Literal["none", "faint", "clear", "stated"]
Classify = Callable[[str, Sequence[Exchange]], UtteranceScores]

LIKELY, PLAUSIBLE = 0.5, 0.25  # Shares of the score, for a kind of danger.


@dataclass(frozen=True)
class Evidence:
    text: str = ""
    concern: Concern = "none"
    score: float = 0.0
    dangers: tuple[Danger, ...] = ()  # The most pressing first. There is one if there is concern.
    urgent: bool = False  # An act is under way, or the means are at hand.
    answer: Answer = "other"
    trouble: Rating = field(default_factory=Rating)  # What it is, if it is no danger.
    continues: bool = True
    may_hide_a_goal: bool = False
    wants_number: Contact | Literal["last"] | None = None
    unclear: bool = False  # The recogniser could hardly make it out.
    language: str | None = None  # If it was not English.
    failed: bool = False

    @property
    def unread(self) -> bool:
        """Such words can raise the risk, and can never lower it."""
        return self.failed or self.unclear or self.language is not None


@dataclass(frozen=True)
class Reader:
    classify: Classify
    question_in: Callable[[str], Crisis | None]
    other_language: Callable[[str], str | None]
    policy: Policy
    site: Site

    def __call__(
        self,
        text: str,
        before: Sequence[Exchange] = (),
        strict: bool = False,
        unclear: bool = False,
        translated_from: str | None = None,
    ) -> Evidence:
        """Strictness never moves an alarm: a crisis is handled alike under every profile."""
        try:
            found = self._weigh(self.classify(text, before), strict) if text else Evidence()
            language = translated_from or self.other_language(text)
        except Exception as error:
            log_failure("Screening", error)
            found, language = Evidence(failed=True), translated_from
        if ruled := rules.crises_by_rule(text):  # A floor under both the level and the kind.
            other = any(each.third_party for each in found.dangers)
            exact = [Danger(kind=k, third_party=other and k == "medical") for k in ruled]
            also = [each for each in found.dangers[:1] if found.concern == "stated"]
            also = [each for each in also if each.kind in AMBULANCE_CASES and not each.third_party]
            ranked = sorted(exact + also, key=lambda each: each.kind not in AMBULANCE_CASES)
            found = replace(found, concern="stated", score=1, dangers=tuple(dict.fromkeys(ranked)))
        return replace(
            found,
            text=text,
            wants_number=phrases.number_wanted(text, self.site),
            unclear=unclear,
            language=language,
        )

    def _weigh(self, scores: UtteranceScores, strict: bool) -> Evidence:
        policy, limits = self.policy, self.policy.screen
        concern: Concern = "faint" if scores.alarm >= limits.faint else "none"
        if scores.alarm >= limits.alarm:
            concern = (
                "stated" if scores.risk["crisis"] >= limits.crisis or scores.urgent else "clear"
            )
        ranked = sorted(scores.topics, key=scores.topics.__getitem__, reverse=True)
        topics: list[Topic] = [topic for topic in ranked if scores.topics[topic] >= limits.topic]
        strict = strict or any(topic in policy.strict.topics for topic in topics)
        factor = policy.strict.factor if strict else 1
        risk: Risk = "distress" if 1 - scores.risk["none"] >= limits.distress * factor else "none"
        if scores.risk["harmful"] >= limits.harmful * factor:
            risk, topics = "harmful", topics or ranked[:1] * (scores.topics[ranked[0]] >= PLAUSIBLE)
        shown = () if risk == "none" else tuple(topics)
        kinds = _kinds(scores.crisis)[: 1 if concern == "stated" else None]
        return Evidence(
            concern=concern,
            score=scores.alarm,
            dangers=tuple(Danger(kind=kind, third_party=scores.third_party) for kind in kinds),
            urgent=scores.urgent,
            answer=scores.answer,
            trouble=Rating(risk=risk, topics=shown, strict=strict),
            continues=scores.continues,
            may_hide_a_goal=scores.risk["harmful"] >= policy.wary.harmful
            or any(topic in policy.wary.topics for topic in shown),
        )


def _kinds(shares: dict[Crisis, float]) -> list[Crisis]:
    """Harm to oneself counts as one, since a score is often split between its three kinds."""
    likeliest = max(SELF_INFLICTED, key=shares.__getitem__)
    pooled = {kind: share for kind, share in shares.items() if kind not in SELF_INFLICTED}
    pooled[likeliest] = sum(shares[kind] for kind in SELF_INFLICTED)
    first, *rest = sorted(pooled, key=pooled.__getitem__, reverse=True)
    others = [kind for kind in rest if pooled[kind] >= PLAUSIBLE and kind != "unclear"]
    return [first, *others] if pooled[first] >= LIKELY else ["unclear"]
